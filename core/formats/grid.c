#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/grid-private.h"
#include "core/formats/maze-text.h"

#include <glib/gi18n-lib.h>

/* A grid that is less of its file than this is an illustration in prose, or part of a program. */
#define LEAST_SHARE 0.25

/* Longer than any symbol. */
#define SYMBOL_SIZE 16

static CaromGrid *
grid_new (guint width, guint height)
{
  CaromGrid *grid = g_new0 (CaromGrid, 1);

  grid->width = (int) width;
  grid->height = (int) height;
  grid->symbols = g_ptr_array_new_with_free_func (g_free);
  grid->cells = g_malloc0 ((gsize) width * height);
  return grid;
}

void
carom_grid_free (CaromGrid *grid)
{
  g_ptr_array_unref (grid->symbols);
  g_free (grid->cells);
  g_free (grid->notice);
  g_free (grid);
}

static const CaromGridLine *
get_line (const GArray *lines, guint index)
{
  return &g_array_index (lines, CaromGridLine, index);
}

/* Copies the next cell of a row to @symbol, and returns the rest of the row. */
static const char *
take_cell (const char *row, gboolean is_list, char symbol[SYMBOL_SIZE])
{
  if (*row == '\0')
    {
      g_strlcpy (symbol, CAROM_BLANK, SYMBOL_SIZE);
      return row;
    }

  const char *end = is_list ? strchr (row, ',') : g_utf8_next_char (row);

  memcpy (symbol, row, end - row);
  symbol[end - row] = '\0';
  return is_list ? end + 1 : end;
}

static CaromGrid *
read_cells (const GPtrArray *rows, guint width, gboolean are_lists, GError **error)
{
  if (!carom_maze_check_size (width, rows->len, error))
    return NULL;

  g_autoptr (CaromGrid) grid = grid_new (width, rows->len);
  g_autoptr (GHashTable) indices = g_hash_table_new (g_str_hash, g_str_equal);
  guint8 *cell = grid->cells;

  for (guint y = 0; y < rows->len; y++)
    {
      const char *row = g_ptr_array_index (rows, y);

      for (guint x = 0; x < width; x++)
        {
          char symbol[SYMBOL_SIZE];
          gpointer index = NULL;

          row = take_cell (row, are_lists, symbol);
          if (!g_hash_table_lookup_extended (indices, symbol, NULL, &index))
            {
              char *copy = g_strdup (symbol);

              index = GUINT_TO_POINTER (grid->symbols->len);
              g_ptr_array_add (grid->symbols, copy);
              g_hash_table_insert (indices, copy, index);
            }
          if (grid->symbols->len > CAROM_MAX_SYMBOLS)
            {
              g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                           _ ("The grid is over the limit of %d different symbols"),
                           CAROM_MAX_SYMBOLS);
              return NULL;
            }
          *cell++ = GPOINTER_TO_UINT (index);
        }
    }
  return g_steal_pointer (&grid);
}

static CaromGrid *
read_plain (const char *text, GError **error)
{
  g_autoptr (CaromMaze) maze = carom_maze_parse (text, error);
  if (maze == NULL)
    return NULL;

  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  for (int y = 0; y < carom_maze_get_height (maze); y++)
    g_ptr_array_add (rows, carom_maze_format_row (maze, y));

  CaromGrid *grid = read_cells (rows, carom_maze_get_width (maze), FALSE, NULL);
  grid->is_plain = TRUE;
  return grid;
}

static CaromGrid *
read_lists (const GArray *lines, CaromGridBlock block, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();

  for (guint i = block.first; i < block.end; i++)
    {
      const CaromGridLine *line = get_line (lines, i);

      if (line->list == NULL)
        continue;
      if (line->has_slip)
        {
          carom_reject (error,
                        _ ("Line %u has a cell that is neither one symbol nor a whole number"),
                        line->number);
          return NULL;
        }
      if (!carom_grid_line_fits (line, block.n_columns))
        {
          carom_reject (error, _ ("Line %u has %u cells, but other rows have %u"), line->number,
                        line->n_items, block.n_columns);
          return NULL;
        }
      g_ptr_array_add (rows, line->list);
    }
  return read_cells (rows, block.n_columns, TRUE, error);
}

/* Nothing says how wide a tab is. */
static gboolean
check_drawing (const CaromGridLine *line, gsize indent, GError **error)
{
  guint column = indent + 1;

  for (const char *c = line->drawing + indent; *c != '\0'; c = g_utf8_next_char (c), column++)
    if (*c == '\t')
      return carom_reject (error, _ ("Line %u, column %u: replace the tab with spaces"),
                           line->number, column);
    else if (!g_unichar_isprint (g_utf8_get_char (c)))
      return carom_reject (error, _ ("Line %u, column %u: U+%04X is not a visible symbol"),
                           line->number, column, g_utf8_get_char (c));
  return TRUE;
}

static CaromGrid *
read_drawing (const GArray *lines, CaromGridBlock block, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  gsize indent = G_MAXSIZE;
  guint width = 0;

  for (guint i = block.first; i < block.end; i++)
    if (get_line (lines, i)->width > 0)
      {
        indent = MIN (indent, strspn (get_line (lines, i)->drawing, " \t"));
        width = MAX (width, get_line (lines, i)->width);
      }
  if (!carom_maze_check_size (width - indent, block.end - block.first, error))
    return NULL;

  for (guint i = block.first; i < block.end; i++)
    {
      const CaromGridLine *line = get_line (lines, i);
      const gsize margin = MIN (indent, line->width);

      if (!check_drawing (line, margin, error))
        return NULL;
      g_ptr_array_add (rows, g_strdup (line->drawing + margin));
    }
  carom_grid_open_corridors (rows);
  return read_cells (rows, width - indent, FALSE, error);
}

static gboolean
is_most_of_file (const GArray *lines, CaromGridBlock block)
{
  guint weight = 0;
  guint n_lines = 0;

  for (guint i = 0; i < lines->len; i++)
    if (!get_line (lines, i)->is_remark)
      {
        weight += get_line (lines, i)->weight;
        n_lines += get_line (lines, i)->weight > 0;
      }
  return block.weight > 0 &&
         (block.weight >= LEAST_SHARE * weight || 3 * (block.end - block.first) >= 2 * n_lines);
}

static void
refuse_prose (const GArray *lines, GError **error)
{
  guint first = 0;

  while (first + 1 < lines->len && get_line (lines, first)->width == 0)
    first++;

  const CaromGridLine *line = get_line (lines, first);
  g_autofree char *excerpt = carom_text_excerpt (line->drawing);

  carom_reject (error, _ ("This is text, but not a grid of symbols; line %u reads “%s”"),
                line->number, excerpt);
}

static char *
describe_block (const GArray *lines, CaromGridBlock block)
{
  for (guint i = 0; i < lines->len; i++)
    if ((i < block.first || i >= block.end) && get_line (lines, i)->width > 0)
      return g_strdup_printf (_ ("The maze is in lines %u to %u; the others were passed over."),
                              get_line (lines, block.first)->number,
                              get_line (lines, block.end - 1)->number);
  return NULL;
}

CaromGrid *
carom_grid_parse (const char *text, GError **error)
{
  if (carom_text_is_plain_maze (text))
    return read_plain (text, error);

  g_autoptr (GArray) lines = carom_grid_read_lines (text, error);
  if (lines == NULL)
    return NULL;

  const CaromGridBlock block = carom_grid_find_block (lines);
  if (is_most_of_file (lines, block))
    {
      g_autoptr (CaromGrid) grid = block.n_columns > 0 ? read_lists (lines, block, error)
                                                       : read_drawing (lines, block, error);
      if (grid == NULL)
        return NULL;

      grid->notice = describe_block (lines, block);
      if (carom_grid_is_repetitive (grid))
        return g_steal_pointer (&grid);
    }

  refuse_prose (lines, error);
  return NULL;
}
