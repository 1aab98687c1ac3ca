#include "core/formats/pygame.h"

#include "core/base/error.h"
#include "core/base/saving.h"
#include "core/formats/maze-text.h"
#include "core/formats/table-formats.h"

#include <glib/gi18n-lib.h>

#define TEMPLATE "/app/carom/Carom/templates/pygame.py.in"

/* The rows of a wider maze would not fit on an editor's line. */
#define MAX_PLAIN_WIDTH 100

/* A window of this size fits on a small laptop's screen. */
#define MAX_WINDOW_WIDTH 1024
#define MAX_WINDOW_HEIGHT 640

/* Settles each of the template's "#if @condition", "#else" and "#end". They do not nest. */
static void
choose (GString *program, const char *condition, gboolean holds)
{
  g_autofree char *pattern = g_strdup_printf ("^#if %s\n(.*?)(?:^#else\n(.*?))?^#end\n", condition);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
  g_autofree char *chosen =
      g_regex_replace (regex, program->str, -1, 0, holds ? "\\1" : "\\2", 0, NULL);

  g_string_assign (program, chosen);
}

/* Takes @text. */
static void
fill_in (GString *program, const char *gap, char *text)
{
  g_string_replace (program, gap, text, 1);
  g_free (text);
}

/* Whole, or else a half or a quarter, so that every pixel of the maze is drawn alike. */
static char *
format_zoom (const CaromMaze *maze)
{
  const double room = MIN ((double) MAX_WINDOW_WIDTH / carom_maze_get_width (maze),
                           (double) MAX_WINDOW_HEIGHT / carom_maze_get_height (maze));

  if (room >= 1)
    return g_strdup_printf ("%d", (int) room);
  return g_strdup (room >= 0.5 ? "0.5" : "0.25");
}

static char *
format_table (const CaromTable *table)
{
  GString *lines = g_string_new (NULL);

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    {
      g_string_append (lines, "    [");
      carom_table_append_row (table, mask, ", ", lines);
      g_string_append_printf (lines, "],  # mask %u\n", mask);
    }
  return g_string_free (lines, FALSE);
}

static char *
format_balls (const CaromBounceSetup *setup)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < setup->starts->len; i++)
    {
      const CaromStart *start = &g_array_index (setup->starts, CaromStart, i);
      const CaromDirection direction = carom_direction_fit (start->direction, setup->ways);

      g_string_append_printf (lines, "    Ball(x=%d, y=%d, direction=%d),\n", start->x, start->y,
                              carom_direction_to_number (direction, setup->ways));
    }
  return g_string_free (lines, FALSE);
}

/* "###...." becomes "3# 4.". */
static void
append_packed (GString *lines, const char *row)
{
  for (const char *run = row; *run != '\0';)
    {
      const int length = (int) strspn (run, (const char[]){ *run, '\0' });

      g_string_append_printf (lines, "%s%d%c", run == row ? "" : " ", length, *run);
      run += length;
    }
}

static char *
format_maze (const CaromMaze *maze, gboolean is_packed)
{
  GString *lines = g_string_new (NULL);

  for (int y = 0; y < carom_maze_get_height (maze); y++)
    {
      g_autofree char *row = carom_maze_format_row (maze, y);

      g_string_append (lines, "    \"");
      if (is_packed)
        append_packed (lines, row);
      else
        g_string_append (lines, row);
      g_string_append (lines, "\",\n");
    }
  return g_string_free (lines, FALSE);
}

static char *
format_program (const CaromBounceSetup *setup, guint rate)
{
  g_autoptr (GBytes) template =
      g_resources_lookup_data (TEMPLATE, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  GString *program = g_string_new (g_bytes_get_data (template, NULL));
  const gboolean is_wide = carom_maze_get_width (setup->maze) > MAX_PLAIN_WIDTH;

  choose (program, "lua", setup->rule != NULL);
  choose (program, "four-ways", setup->ways == CAROM_FOUR_WAYS);
  choose (program, "wide-maze", is_wide);
  fill_in (program, "@SPEED@", g_strdup_printf ("%d", setup->speed));
  fill_in (program, "@SWEEP@", g_strdup (setup->sweep ? "True" : "False"));
  fill_in (program, "@RATE@", g_strdup_printf ("%u", rate));
  fill_in (program, "@ZOOM@", format_zoom (setup->maze));
  fill_in (program, "@TABLE@\n", format_table (carom_bounce_setup_get_table (setup)));
  fill_in (program, "@BALLS@\n", format_balls (setup));
  fill_in (program, "@MAZE@\n", format_maze (setup->maze, is_wide));
  return g_string_free (program, FALSE);
}

gboolean
carom_pygame_save (const CaromBounceSetup *setup, guint rate, GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);

  if (g_strcmp0 (name, "pygame.py") == 0)
    return carom_reject (error, _ ("A program called “pygame.py” would import itself instead of "
                                   "pygame; choose another name"));

  g_autofree char *program = format_program (setup, rate);

  return carom_text_save (file, program, error);
}
