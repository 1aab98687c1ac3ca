#include "core/formats/arena-keys.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/geometry/number.h"
#include "core/geometry/scratch.h"

#include <glib/gi18n-lib.h>

#define WALLS CAROM_ARENA_GROUP " Walls"
#define BALLS CAROM_ARENA_GROUP " Balls"
#define GUARDS CAROM_ARENA_GROUP " Guards"
#define TURN "turn "
#define PATROL "patrol "

typedef gboolean ParseFunc (CaromArenaSetup *setup, const char *text, GError **error);

/* @form is the names of the parts, with commas between them. */
static GStrv
split (const char *text, const char *form, GError **error)
{
  g_auto (GStrv) names = g_strsplit (form, ",", -1);
  g_auto (GStrv) parts = g_strsplit (text, ",", (int) g_strv_length (names) + 1);

  if (g_strv_length (parts) != g_strv_length (names))
    {
      g_autofree char *excerpt = carom_text_excerpt (text);

      carom_reject (error, _ ("“%s” does not have the form %s"), excerpt, form);
      return NULL;
    }

  for (GStrv part = parts; *part != NULL; part++)
    g_strstrip (*part);
  return g_steal_pointer (&parts);
}

static gboolean
parse_coordinate (const char *text, int limit, CaromFixed *value, GError **error)
{
  g_auto (CaromRational) number;
  g_auto (CaromInteger) units;

  mpq_init (number);
  mpz_init (units);
  if (!carom_number_parse (text, CAROM_NOTATION_C, number, error))
    return FALSE;
  if (mpq_sgn (number) < 0 || mpq_cmp_si (number, limit, 1) > 0)
    {
      g_autofree char *excerpt = carom_text_excerpt (text);

      return carom_reject (error, _ ("“%s” is off the screen, which is %d by %d"), excerpt,
                           CAROM_ARENA_WIDTH, CAROM_ARENA_HEIGHT);
    }

  carom_number_round (units, number, CAROM_FIXED_ONE, 1);
  *value = (CaromFixed) mpz_get_si (units);
  return TRUE;
}

static gboolean
parse_point (GStrv parts, CaromLatticePoint *point, GError **error)
{
  return parse_coordinate (parts[0], CAROM_ARENA_WIDTH, &point->x, error) &&
         parse_coordinate (parts[1], CAROM_ARENA_HEIGHT, &point->y, error);
}

static gboolean
parse_heading (const char *text, int *heading, GError **error)
{
  if (!carom_text_to_int (text, -360, 360, heading, error))
    return FALSE;
  *heading = carom_heading_wrap (*heading);
  return TRUE;
}

gboolean
carom_arena_setup_parse_wall (CaromArenaSetup *setup, const char *text, GError **error)
{
  g_auto (GStrv) parts = split (text, "X1,Y1,X2,Y2", error);
  CaromArenaWall wall = { 0 };

  return parts != NULL && parse_point (parts, &wall.a, error) &&
         parse_point (parts + 2, &wall.b, error) && carom_arena_setup_add_wall (setup, wall, error);
}

gboolean
carom_arena_setup_parse_ball (CaromArenaSetup *setup, const char *text, GError **error)
{
  g_auto (GStrv) parts = split (text, "X,Y,HEADING", error);
  CaromLaunch ball = { 0 };

  return parts != NULL && parse_point (parts, &ball.position, error) &&
         parse_heading (parts[2], &ball.heading, error) &&
         carom_arena_setup_add_ball (setup, ball, error);
}

static gboolean
parse_motion (const char *text, CaromGuard *guard, GError **error)
{
  if (g_ascii_strncasecmp (text, TURN, strlen (TURN)) == 0)
    return carom_text_to_int (text + strlen (TURN), -CAROM_ARENA_MAX_TURN, CAROM_ARENA_MAX_TURN,
                              &guard->turn, error);
  if (g_ascii_strncasecmp (text, PATROL, strlen (PATROL)) == 0)
    return carom_text_to_int (text + strlen (PATROL), 1, CAROM_ARENA_MAX_LENGTH, &guard->patrol,
                              error);

  g_autofree char *excerpt = carom_text_excerpt (text);

  return carom_reject (error, _ ("“%s” is not a motion such as “turn 1” or “patrol 80”"), excerpt);
}

static gboolean
parse_guard (CaromArenaSetup *setup, const char *text, GError **error)
{
  g_auto (GStrv) parts = split (text, "X,Y,HEADING,WIDTH,RANGE,MOTION", error);
  CaromGuard guard = { 0 };

  return parts != NULL && parse_point (parts, &guard.position, error) &&
         parse_heading (parts[2], &guard.heading, error) &&
         carom_text_to_int (parts[3], 1, 359, &guard.width, error) &&
         carom_text_to_int (parts[4], 1, CAROM_ARENA_MAX_LENGTH, &guard.range, error) &&
         parse_motion (parts[5], &guard, error) &&
         carom_arena_setup_add_guard (setup, guard, error);
}

/* The keys may be anything, since it is their order that numbers the items. */
static gboolean
read_list (CaromKeyReader *reader, const char *group, ParseFunc *parse, CaromArenaSetup *setup,
           GError **error)
{
  g_auto (GStrv) keys = carom_key_reader_get_keys (reader, group);

  for (GStrv key = keys; *key != NULL; key++)
    {
      g_autofree char *text = carom_key_reader_get_string (reader, group, *key, error);

      if (text == NULL)
        return FALSE;
      if (!parse (setup, text, error))
        return carom_key_blame (error, group, *key);
    }
  return TRUE;
}

CaromSimulation *
carom_arena_read_keys (CaromKeyReader *reader, GError **error)
{
  CaromArenaSetup setup = { .speed = 1 };

  if (!carom_key_reader_get_int (reader, CAROM_ARENA_GROUP, "Speed", 1, CAROM_MAX_SPEED,
                                 &setup.speed, error) ||
      !read_list (reader, WALLS, carom_arena_setup_parse_wall, &setup, error) ||
      !read_list (reader, BALLS, carom_arena_setup_parse_ball, &setup, error) ||
      !read_list (reader, GUARDS, parse_guard, &setup, error))
    return NULL;

  CaromSimulation *arena = carom_arena_new (&setup, error);

  if (arena == NULL)
    g_prefix_error (error, "[%s] ", CAROM_ARENA_GROUP);
  return arena;
}

static char *
format_coordinate (CaromFixed value)
{
  g_auto (CaromRational) number;

  mpq_init (number);
  mpq_set_d (number, carom_fixed_to_double (value));
  return carom_number_to_decimal (number, CAROM_NOTATION_C);
}

static char *
format_point (CaromLatticePoint point)
{
  g_autofree char *x = format_coordinate (point.x);
  g_autofree char *y = format_coordinate (point.y);

  return g_strjoin (",", x, y, NULL);
}

/* Each item is a point and then the @rest, which this takes. */
static void
write_item (GKeyFile *file, const char *group, guint index, CaromLatticePoint point, char *rest)
{
  g_autofree char *key = g_strdup_printf ("%u", index + 1);
  g_autofree char *start = format_point (point);
  g_autofree char *value = g_strjoin (",", start, rest, NULL);

  g_key_file_set_string (file, group, key, value);
  g_free (rest);
}

static char *
format_guard (const CaromGuard *guard)
{
  return g_strdup_printf ("%d,%d,%d,%s%d", guard->heading, guard->width, guard->range,
                          guard->patrol > 0 ? PATROL : TURN,
                          guard->patrol > 0 ? guard->patrol : guard->turn);
}

void
carom_arena_write_keys (CaromSimulation *simulation, GKeyFile *file)
{
  const CaromArenaSetup *setup = carom_arena_get_setup (simulation);

  g_key_file_set_integer (file, CAROM_ARENA_GROUP, "Speed", setup->speed);
  for (guint i = 0; i < setup->n_walls; i++)
    write_item (file, WALLS, i, setup->walls[i].a, format_point (setup->walls[i].b));
  for (guint i = 0; i < setup->n_balls; i++)
    write_item (file, BALLS, i, setup->balls[i].position,
                g_strdup_printf ("%d", setup->balls[i].heading));
  for (guint i = 0; i < setup->n_guards; i++)
    write_item (file, GUARDS, i, setup->guards[i].position, format_guard (&setup->guards[i]));
}
