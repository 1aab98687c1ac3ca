#include "core/formats/bounce-keys.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/bounce/custom/custom-rule.h"
#include "core/formats/maze-text.h"
#include "core/formats/program-keys.h"
#include "core/formats/table-formats.h"

#include <glib/gi18n-lib.h>

#define SETTINGS "Bounce"
#define BALLS "Balls"
#define MAZE CAROM_MAZE_GROUP

typedef char Key[16];

static const char *
get_table_group (const CaromTable *table)
{
  return table->ways == CAROM_EIGHT_WAYS ? "Eight-way Table" : "Four-way Table";
}

/* Padded, so that the rows line up. */
static void
name_row (Key key, int y)
{
  g_snprintf (key, sizeof (Key), "%04d", y);
}

gboolean
carom_start_parse (const char *text, CaromWays ways, CaromStart *start, GError **error)
{
  g_autofree char *plain = carom_text_plain_spaces (text);
  g_auto (GStrv) parts = g_strsplit (plain, ",", 4);

  if (g_strv_length (parts) != 3)
    {
      g_autofree char *excerpt = carom_text_excerpt (text);
      return carom_reject (error, _ ("“%s” is not x, y and a direction, as in 50,32,right"),
                           excerpt);
    }

  return carom_text_to_int (parts[0], 0, CAROM_MAX_MAZE_SIDE - 1, &start->x, error) &&
         carom_text_to_int (parts[1], 0, CAROM_MAX_MAZE_SIDE - 1, &start->y, error) &&
         carom_direction_parse (parts[2], ways, &start->direction, error);
}

gboolean
carom_ways_parse (const char *text, CaromWays *ways, GError **error)
{
  int number = 0;

  if (!carom_text_to_int (text, CAROM_FOUR_WAYS, CAROM_EIGHT_WAYS, &number, NULL) ||
      (number != CAROM_FOUR_WAYS && number != CAROM_EIGHT_WAYS))
    return carom_reject (error, _ ("The ways must be 8 or 4"));

  *ways = number;
  return TRUE;
}

static gboolean
read_ways (CaromKeyReader *reader, CaromWays *ways, GError **error)
{
  if (!carom_key_reader_has_key (reader, SETTINGS, "Ways"))
    return TRUE;

  g_autofree char *text = carom_key_reader_get_string (reader, SETTINGS, "Ways", error);
  return text != NULL &&
         (carom_ways_parse (text, ways, error) || carom_key_blame (error, SETTINGS, "Ways"));
}

static gboolean
read_settings (CaromKeyReader *reader, CaromBounceSetup *setup, GError **error)
{
  return read_ways (reader, &setup->ways, error) &&
         carom_key_reader_get_int (reader, SETTINGS, "Speed", 1, CAROM_MAX_SPEED, &setup->speed,
                                   error) &&
         carom_key_reader_get_boolean (reader, SETTINGS, "Sweep", &setup->sweep, error);
}

static gboolean
read_starts (CaromKeyReader *reader, CaromBounceSetup *setup, GError **error)
{
  g_auto (GStrv) keys = carom_key_reader_get_keys (reader, BALLS);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *text = carom_key_reader_get_string (reader, BALLS, *key, error);
      CaromStart start;

      if (text == NULL)
        return FALSE;
      if (!carom_start_parse (text, setup->ways, &start, error))
        return carom_key_blame (error, BALLS, *key);
      g_array_append_val (setup->starts, start);
    }
  return TRUE;
}

static gboolean
parse_table_row (CaromTable *table, guint mask, const char *text, GError **error)
{
  g_auto (GStrv) cells = g_strsplit (text, ",", CAROM_N_DIRECTIONS + 1);
  const int ways = (int) table->ways;

  if (g_strv_length (cells) != table->ways)
    return carom_reject (error, _ ("A row needs %d numbers, with commas between them"), ways);

  for (int column = 0; column < ways; column++)
    {
      int number = 0;

      if (!carom_text_to_int (cells[column], 0, ways, &number, error))
        return FALSE;
      carom_table_set (table, mask, carom_direction_from_number (column + 1, ways),
                       carom_direction_from_number (number, ways));
    }
  return TRUE;
}

/* Without its group, the table stays as printed. */
static gboolean
read_table (CaromKeyReader *reader, CaromTable *table, GError **error)
{
  const char *group = get_table_group (table);

  if (carom_key_reader_has_group (reader, group))
    *table = (CaromTable){ .ways = table->ways };

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    {
      Key key;

      g_snprintf (key, sizeof key, "%u", mask);
      if (!carom_key_reader_has_key (reader, group, key))
        continue;

      g_autofree char *text = carom_key_reader_get_string (reader, group, key, error);
      if (text == NULL)
        return FALSE;
      if (!parse_table_row (table, mask, text, error))
        return carom_key_blame (error, group, key);
    }
  return TRUE;
}

static gboolean
read_maze_row (CaromKeyReader *reader, CaromMaze *maze, int y, GError **error)
{
  Key key;

  name_row (key, y);
  g_autofree char *row = carom_key_reader_get_string (reader, MAZE, key, error);
  if (row == NULL)
    return FALSE;

  const int length = (int) g_utf8_strlen (row, -1);
  if (length != carom_maze_get_width (maze))
    carom_reject (error, _ ("The row’s length is %d, but the maze’s width is %d"), length,
                  carom_maze_get_width (maze));
  else if (carom_maze_parse_row (maze, y, row, length, error))
    return TRUE;
  return carom_key_blame (error, MAZE, key);
}

static gboolean
read_side (CaromKeyReader *reader, const char *key, int *side, GError **error)
{
  g_autofree char *text = carom_key_reader_get_string (reader, MAZE, key, error);

  return text != NULL &&
         carom_key_reader_get_int (reader, MAZE, key, 1, CAROM_MAX_MAZE_SIDE, side, error);
}

static CaromMaze *
read_maze (CaromKeyReader *reader, GError **error)
{
  int width = 0;
  int height = 0;

  if (!read_side (reader, "Width", &width, error) || !read_side (reader, "Height", &height, error))
    return NULL;

  g_autoptr (CaromMaze) maze = carom_maze_new (width, height);
  for (int y = 0; y < height; y++)
    if (!read_maze_row (reader, maze, y, error))
      return NULL;
  return g_steal_pointer (&maze);
}

CaromSimulation *
carom_bounce_read_keys (CaromKeyReader *reader, GError **error)
{
  g_autoptr (CaromMaze) maze = read_maze (reader, error);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (CaromStart));
  g_autoptr (CaromProgram) program = NULL;
  g_autofree char *draft = NULL;
  CaromBounceSetup setup = carom_bounce_setup_default (maze, starts);

  if (maze == NULL || !read_settings (reader, &setup, error) ||
      !read_starts (reader, &setup, error) || !read_table (reader, &setup.eight_way_table, error) ||
      !read_table (reader, &setup.four_way_table, error) ||
      !carom_program_read_keys (reader, SETTINGS, CAROM_PROGRAM_KEY, &program, &draft, error))
    return NULL;

  g_autoptr (CaromCustomRule) rule =
      program != NULL ? carom_custom_rule_new (program, draft) : NULL;

  setup.rule = rule;
  return CAROM_SIMULATION (carom_bounce_new (&setup, error));
}

static void
write_starts (const GArray *starts, GKeyFile *file)
{
  for (guint i = 0; i < starts->len; i++)
    {
      const CaromStart *start = &g_array_index (starts, CaromStart, i);
      g_autofree char *text = g_strdup_printf ("%d,%d,%s", start->x, start->y,
                                               carom_direction_get_name (start->direction));
      Key key;

      g_snprintf (key, sizeof key, "%u", i + 1);
      g_key_file_set_value (file, BALLS, key, text);
    }
}

/* Empty rows are left out, but for row 0, which keeps an empty table's group in the file. */
static void
write_table (const CaromTable *table, GKeyFile *file)
{
  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    {
      if (mask > 0 && carom_table_row_is_empty (table, mask))
        continue;

      g_autoptr (GString) row = g_string_new (NULL);
      carom_table_append_row (table, mask, ",", row);

      Key key;
      g_snprintf (key, sizeof key, "%u", mask);
      g_key_file_set_value (file, get_table_group (table), key, row->str);
    }
}

static void
write_maze (const CaromMaze *maze, GKeyFile *file)
{
  g_key_file_set_integer (file, MAZE, "Width", carom_maze_get_width (maze));
  g_key_file_set_integer (file, MAZE, "Height", carom_maze_get_height (maze));
  for (int y = 0; y < carom_maze_get_height (maze); y++)
    {
      g_autofree char *row = carom_maze_format_row (maze, y);
      Key key;

      name_row (key, y);
      g_key_file_set_value (file, MAZE, key, row);
    }
}

void
carom_bounce_write_keys (CaromSimulation *simulation, GKeyFile *file)
{
  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (simulation));

  g_key_file_set_integer (file, SETTINGS, "Ways", (int) setup->ways);
  g_key_file_set_integer (file, SETTINGS, "Speed", setup->speed);
  g_key_file_set_boolean (file, SETTINGS, "Sweep", setup->sweep);
  carom_program_write_keys (file, SETTINGS, CAROM_PROGRAM_KEY,
                            carom_custom_rule_get_program (setup->rule),
                            carom_custom_rule_get_draft (setup->rule));
  write_starts (setup->starts, file);
  write_table (&setup->eight_way_table, file);
  write_table (&setup->four_way_table, file);
  /* Last, so that a file cut short always lacks part of its maze and is noticed. */
  write_maze (setup->maze, file);
}
