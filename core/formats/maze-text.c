#include "core/formats/maze-text.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <glib/gi18n-lib.h>

#define PIXELS "#. "

static gboolean
check_pixels (const char *row, gsize length, GError **error)
{
  const gsize n_good = strspn (row, PIXELS);
  if (n_good >= length)
    return TRUE;

  const gunichar stranger = g_utf8_get_char (row + n_good);
  char shown[16] = "";
  if (g_unichar_isgraph (stranger) && !g_unichar_isspace (stranger))
    g_unichar_to_utf8 (stranger, shown);
  else
    g_snprintf (shown, sizeof shown, "U+%04X", stranger);
  return carom_reject (error,
                       _ ("column %u: “%s” is neither a wall (#) nor a free pixel (. or a space)"),
                       (guint) n_good + 1, shown);
}

gboolean
carom_maze_parse_row (CaromMaze *maze, int y, const char *row, gsize length, GError **error)
{
  if (!check_pixels (row, length, error))
    return FALSE;

  for (gsize x = 0; x < length; x++)
    carom_maze_set_wall (maze, (int) x, y, row[x] == '#');
  return TRUE;
}

gboolean
carom_maze_check_size (guint width, guint height, GError **error)
{
  if (width <= CAROM_MAX_MAZE_SIDE && height <= CAROM_MAX_MAZE_SIDE)
    return TRUE;

  g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
               _ ("The maze is %ux%u, over the limit of %dx%d"), width, height, CAROM_MAX_MAZE_SIDE,
               CAROM_MAX_MAZE_SIDE);
  return FALSE;
}

gboolean
carom_text_is_plain_maze (const char *text)
{
  return text[strspn (text, PIXELS "\n")] == '\0';
}

static const char *
next_line (const char *line)
{
  const char *end = line + strcspn (line, "\n");

  return *end == '\n' ? end + 1 : end;
}

CaromMaze *
carom_maze_parse (const char *text, GError **error)
{
  const guint n_skipped = strspn (text, "\n");
  guint n_lines = 0;
  guint width = 0;
  guint height = 0;

  for (const char *line = text + n_skipped; *line != '\0'; line = next_line (line))
    {
      const guint length = strcspn (line, "\n");

      n_lines++;
      if (!check_pixels (line, length, error))
        {
          g_prefix_error (error, _ ("Line %u, "), n_skipped + n_lines);
          return NULL;
        }
      width = MAX (width, length);
      if (length > 0)
        height = n_lines;
    }

  if (height == 0)
    {
      carom_reject (error, _ ("There is no maze in the file"));
      return NULL;
    }
  if (!carom_maze_check_size (width, height, error))
    return NULL;

  CaromMaze *maze = carom_maze_new ((int) width, (int) height);
  const char *line = text + n_skipped;
  for (int y = 0; y < (int) height; y++, line = next_line (line))
    carom_maze_parse_row (maze, y, line, strcspn (line, "\n"), NULL);
  return maze;
}

char *
carom_maze_format_row (const CaromMaze *maze, int y)
{
  const int width = carom_maze_get_width (maze);
  char *row = g_strnfill (width, '.');

  for (int x = 0; x < width; x++)
    if (carom_maze_is_wall (maze, x, y))
      row[x] = '#';
  return row;
}

char *
carom_maze_format (const CaromMaze *maze)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < carom_maze_get_height (maze); y++)
    {
      g_autofree char *row = carom_maze_format_row (maze, y);
      g_string_append_printf (text, "%s\n", row);
    }
  return g_string_free (text, FALSE);
}
