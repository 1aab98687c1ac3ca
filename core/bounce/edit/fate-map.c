#include "core/bounce/edit/fate-map.h"

#include "core/base/text.h"

#include <glib/gi18n-lib.h>

gboolean
carom_fate_map_assign (CaromFateMap *map, CaromFateMap other)
{
  if (map->fates == other.fates && map->direction == other.direction)
    return FALSE;

  if (other.fates != NULL)
    carom_fates_ref (other.fates);
  carom_fate_map_clear (map);
  *map = other;
  return TRUE;
}

void
carom_fate_map_clear (CaromFateMap *map)
{
  g_clear_pointer (&map->fates, carom_fates_unref);
}

CaromFate
carom_fate_map_get (CaromFateMap map, int x, int y, guint *n_failing)
{
  if (map.direction == CAROM_ALL_DIRECTIONS)
    return carom_fates_get_worst (map.fates, x, y, n_failing);

  const CaromFate fate = carom_fates_get (map.fates, x, y, map.direction);

  *n_failing = fate != CAROM_FATE_LOOPS;
  return fate;
}

static gboolean
is_free (CaromFateMap map, int x, int y)
{
  const CaromMaze *maze = carom_fates_get_maze (map.fates);

  return carom_maze_contains (maze, x, y) && !carom_maze_is_wall (maze, x, y);
}

/* One of the map's directions in which a ball meets the fate that the pixel is coloured by. */
static CaromStart
get_start (CaromFateMap map, int x, int y)
{
  guint n_failing = 0;
  const CaromFate fate = carom_fate_map_get (map, x, y, &n_failing);
  CaromStart start = { x, y, map.direction };

  if (map.direction != CAROM_ALL_DIRECTIONS)
    return start;

  start.direction =
      carom_direction_fit (CAROM_DIRECTION_RIGHT_DOWN, carom_fates_get_ways (map.fates));
  while (carom_fates_get (map.fates, x, y, start.direction) != fate)
    start.direction = start.direction % CAROM_N_DIRECTIONS + 1;
  return start;
}

gboolean
carom_fate_map_find_start (CaromFateMap map, CaromPixel pixel, int reach, CaromStart *start)
{
  CaromPixel best = pixel;
  int best_distance = reach * reach + 1;

  for (int dy = -reach; dy <= reach; dy++)
    for (int dx = -reach; dx <= reach; dx++)
      {
        const CaromPixel near = { pixel.x + dx, pixel.y + dy };
        guint n_failing = 0;

        if (dx * dx + dy * dy < best_distance && is_free (map, near.x, near.y) &&
            carom_fate_map_get (map, near.x, near.y, &n_failing) != CAROM_FATE_LOOPS)
          {
            best = near;
            best_distance = dx * dx + dy * dy;
          }
      }

  if (!is_free (map, best.x, best.y))
    return FALSE;

  *start = get_start (map, best.x, best.y);
  return TRUE;
}

static guint
count (CaromFateMap map, CaromFate fate)
{
  return carom_fates_count (map.fates, map.direction, fate);
}

char *
carom_fate_map_summarize (CaromFateMap map)
{
  const guint n_starts = carom_fates_count_starts (map.fates, map.direction);
  const guint n = n_starts - count (map, CAROM_FATE_LOOPS);
  g_autofree char *all = carom_text_from_count (n_starts);
  g_autofree char *some = carom_text_from_count (n);

  if (n_starts == 0)
    return g_strdup (_ ("There is no free pixel to start from"));
  if (n == 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s start bounces for ever",
                                         "All %s starts bounce for ever", n_starts),
                            all);
  if (n == count (map, CAROM_FATE_NO_RULE))
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%s of %s starts freezes", "%s of %s starts freeze", n), some,
        all);
  if (n == count (map, CAROM_FATE_BURIED))
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%s of %s starts is buried", "%s of %s starts are buried", n),
        some, all);
  if (n == count (map, CAROM_FATE_ESCAPED))
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%s of %s starts escapes", "%s of %s starts escape", n), some,
        all);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%s of %s starts goes wrong", "%s of %s starts go wrong", n),
      some, all);
}

/* A program can also stop a ball without reading an empty cell. */
static guint
count_blamed (CaromFateMap map)
{
  g_autoptr (GArray) ranking = carom_fates_rank_blame (map.fates, map.direction);
  guint n_starts = 0;

  for (guint i = 0; i < ranking->len; i++)
    n_starts += g_array_index (ranking, CaromBlame, i).n_starts;
  return n_starts;
}

char *
carom_fate_map_describe_total (CaromFateMap map, CaromFate fate)
{
  const guint n = count (map, fate);
  g_autofree char *total = carom_text_from_count (n);

  switch (fate)
    {
    case CAROM_FATE_LOOPS:
      /* Translators: this and the next five count starts by what becomes of the ball. */
      return g_strdup_printf (
          g_dngettext (GETTEXT_PACKAGE, "%s bounces for ever", "%s bounce for ever", n), total);
    case CAROM_FATE_NO_RULE:
      if (count_blamed (map) < n)
        return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s freezes with direction 0",
                                             "%s freeze with direction 0", n),
                                total);
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s freezes at an empty cell",
                                           "%s freeze at an empty cell", n),
                              total);
    case CAROM_FATE_BURIED:
      return g_strdup_printf (
          g_dngettext (GETTEXT_PACKAGE, "%s is buried in a wall", "%s are buried in a wall", n),
          total);
    case CAROM_FATE_ERROR:
      return g_strdup_printf (
          g_dngettext (GETTEXT_PACKAGE, "%s makes the program fail", "%s make the program fail", n),
          total);
    default:
      return g_strdup_printf (
          g_dngettext (GETTEXT_PACKAGE, "%s escapes from the maze", "%s escape from the maze", n),
          total);
    }
}

char *
carom_fate_map_describe_pixel (CaromFateMap map, CaromPixel pixel)
{
  /* Translators: what becomes of a ball that starts on a pixel. */
  static const char *const verbs[CAROM_N_FATES] = { N_ ("bounces for ever"), N_ ("freezes"),
                                                    N_ ("is buried"), N_ ("escapes"),
                                                    N_ ("makes the program fail") };
  guint n_failing = 0;
  guint n_alike = 0;

  if (!is_free (map, pixel.x, pixel.y))
    return NULL;

  const CaromFate fate = carom_fate_map_get (map, pixel.x, pixel.y, &n_failing);

  if (map.direction != CAROM_ALL_DIRECTIONS || fate == CAROM_FATE_LOOPS)
    return g_strdup (_ (verbs[fate]));

  for (CaromDirection direction = 1; direction <= CAROM_N_DIRECTIONS; direction++)
    n_alike += carom_fates_get (map.fates, pixel.x, pixel.y, direction) == fate;

  /* Translators: as in "freezes in 2 of 8 directions". */
  return g_strdup_printf (_ ("%s in %u of %d directions"), _ (verbs[fate]), n_alike,
                          carom_fates_get_ways (map.fates));
}
