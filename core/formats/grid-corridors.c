/* Two kinds of line drawing pack a wall and a corridor into one row of text:
 *
 *    _____      ┌─┬───┐
 *   |_  | |     │ ╵ ┌╴│
 *   |_____|     └───┴─┘
 */

#include "core/formats/grid-private.h"

#define LEVEL_STROKES "─━═╴╶╸╺"
#define DOWN_STROKES "│┌┐├┤┬┼╷╭╮║╔╗╠╣╦╬┃┏┓┣┫┳╋╻"

static gboolean
is_one_of (const char *strokes, const char *c)
{
  return *c != '\0' && g_utf8_strchr (strokes, -1, g_utf8_get_char (c)) != NULL;
}

static const char *
get_row (const GPtrArray *rows, guint y)
{
  return y < rows->len ? g_ptr_array_index (rows, y) : "";
}

static const char *
step (const char *c)
{
  return *c != '\0' ? g_utf8_next_char (c) : c;
}

static gboolean
is_drawn_with_underscores (const GPtrArray *rows)
{
  const char *top = get_row (rows, 0);

  return strchr (top, '_') != NULL && strchr (top, '|') == NULL &&
         strchr (get_row (rows, 1), '|') != NULL;
}

/* The floor of a row is its underscores, joined to each other and to the walls that start below. */
static char *
draw_floor (const char *row, const char *below)
{
  GString *floor = g_string_new (NULL);

  for (const char *c = row; *c != '\0' || *below != '\0'; c = step (c), below = step (below))
    if (*c == '_' || (*c == ' ' && c > row && c[-1] == '_' && c[1] == '_'))
      g_string_append_c (floor, '_');
    else
      g_string_append_c (floor, *c == '|' || *below == '|' ? '|' : ' ');
  return g_strchomp (g_string_free (floor, FALSE));
}

static void
lower_underscores (GPtrArray *rows)
{
  for (guint y = 0; y < rows->len; y += 2)
    {
      char *row = g_ptr_array_index (rows, y);

      g_ptr_array_insert (rows, (int) y + 1, draw_floor (row, get_row (rows, y + 1)));
      g_strdelimit (row, "_", ' ');
    }
  g_ptr_array_remove_index (rows, 0);
}

static gboolean
has_level_strokes_stacked (const GPtrArray *rows)
{
  for (guint y = 0; y + 1 < rows->len; y++)
    for (const char *c = get_row (rows, y), *below = get_row (rows, y + 1); *c != '\0';
         c = step (c), below = step (below))
      if (is_one_of (LEVEL_STROKES, c) && is_one_of (LEVEL_STROKES, below))
        return TRUE;
  return FALSE;
}

static void
stretch_down_strokes (GPtrArray *rows)
{
  for (guint y = 0; y + 1 < rows->len; y += 2)
    {
      GString *between = g_string_new (NULL);

      for (const char *c = get_row (rows, y); *c != '\0'; c = step (c))
        g_string_append (between, is_one_of (DOWN_STROKES, c) ? "│" : " ");
      g_ptr_array_insert (rows, (int) y + 1, g_string_free (between, FALSE));
    }
}

void
carom_grid_open_corridors (GPtrArray *rows)
{
  if (is_drawn_with_underscores (rows))
    lower_underscores (rows);
  else if (has_level_strokes_stacked (rows))
    stretch_down_strokes (rows);
}
