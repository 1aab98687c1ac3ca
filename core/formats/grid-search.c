/* Which of a file's lines are the grid's rows. */

#include "core/formats/grid-private.h"

/* What a size or a place is written with, as in "21x21" or "(1, 1)". */
#define FIGURES "0123456789 \t,;x()"

/* What opens or closes a grid in a listing, on a line of its own. */
#define PUNCTUATION " \t[]{}(),;`\"'"

static const CaromGridLine *
get_line (const GArray *lines, guint index)
{
  return &g_array_index (lines, CaromGridLine, index);
}

static void
weigh (const GArray *lines, CaromGridBlock *block)
{
  for (guint i = block->first; i < block->end; i++)
    block->weight += get_line (lines, i)->weight;
}

static guint
skip_empty_lines (const GArray *lines, guint index)
{
  while (index < lines->len && get_line (lines, index)->width == 0)
    index++;
  return index;
}

/* --- Drawings --- */

static gboolean
is_drawn (const CaromGridLine *line)
{
  const gboolean is_punctuation =
      line->weight <= strlen ("```") && line->drawing[strspn (line->drawing, PUNCTUATION)] == '\0';

  return !is_punctuation && !line->has_words && !line->is_remark;
}

/* A row may have a word in it, such as START, if it is framed as the row beside it is. */
static gboolean
is_framed_alike (const CaromGridLine *line, const CaromGridLine *row)
{
  return line->width > 0 && line->drawing[0] == row->drawing[0] &&
         line->drawing[strlen (line->drawing) - 1] == row->drawing[strlen (row->drawing) - 1];
}

static gboolean
has_digits (const char *text)
{
  return strpbrk (text, "0123456789") != NULL;
}

static gboolean
is_figures (const CaromGridLine *line, const CaromGridLine *row)
{
  return has_digits (line->drawing) && line->drawing[strspn (line->drawing, FIGURES)] == '\0' &&
         (!has_digits (row->drawing) || ABS ((int) line->width - (int) row->width) > 1);
}

static const CaromGridLine *
find_fullest (const GArray *lines, CaromGridBlock block)
{
  const CaromGridLine *fullest = get_line (lines, block.first);

  for (guint i = block.first; i < block.end; i++)
    if (get_line (lines, i)->weight >= fullest->weight)
      fullest = get_line (lines, i);
  return fullest;
}

static guint
find_end_of_drawing (const GArray *lines, guint last)
{
  for (guint next = 0; (next = skip_empty_lines (lines, last + 1)) < lines->len; last = next)
    {
      const CaromGridLine *row = get_line (lines, last);
      const CaromGridLine *line = get_line (lines, next);

      if (next > last + 1 ? !is_drawn (line) || line->width != row->width
                          : !is_drawn (line) && !is_framed_alike (line, row))
        break;
    }
  return last + 1;
}

static CaromGridBlock
measure_drawing (const GArray *lines, guint first, guint end)
{
  CaromGridBlock block = { first, end };
  const CaromGridLine *fullest = find_fullest (lines, block);
  guint n_with_words = 0;

  if (first > 0 && get_line (lines, first - 1)->width == get_line (lines, first)->width &&
      is_framed_alike (get_line (lines, first - 1), get_line (lines, first)))
    block.first--;
  while (block.first < block.end && is_figures (get_line (lines, block.first), fullest))
    block.first++;
  while (block.first < block.end && is_figures (get_line (lines, block.end - 1), fullest))
    block.end--;

  for (guint i = block.first; i < block.end; i++)
    n_with_words += get_line (lines, i)->has_words;
  if (block.end - block.first >= 2 && 2 * n_with_words <= block.end - block.first)
    weigh (lines, &block);
  return block;
}

static CaromGridBlock
find_drawing (const GArray *lines)
{
  CaromGridBlock best = { 0 };

  for (guint first = 0, end = 1; first < lines->len; first = end++)
    if (is_drawn (get_line (lines, first)))
      {
        end = find_end_of_drawing (lines, first);

        const CaromGridBlock block = measure_drawing (lines, first, end);
        if (block.weight > best.weight)
          best = block;
      }
  return best;
}

/* --- Lists --- */

gboolean
carom_grid_line_fits (const CaromGridLine *line, guint n_columns)
{
  return line->n_items == n_columns || (line->is_open && line->n_items + 1 == n_columns);
}

/* The width that accounts for the most cells, so that a long header of short lines does not win. */
static guint
choose_width (const GArray *lines, CaromGridBlock block)
{
  g_autoptr (GHashTable) votes = g_hash_table_new (NULL, NULL);
  guint most = 0;
  guint width = 0;

  for (guint i = block.first; i < block.end; i++)
    {
      const CaromGridLine *line = get_line (lines, i);

      for (guint n = line->n_items; n <= line->n_items + line->is_open; n++)
        {
          const guint n_cells =
              GPOINTER_TO_UINT (g_hash_table_lookup (votes, GUINT_TO_POINTER (n))) + line->n_items;

          g_hash_table_insert (votes, GUINT_TO_POINTER (n), GUINT_TO_POINTER (n_cells));
          if (n_cells > most)
            {
              most = n_cells;
              width = n;
            }
        }
    }
  return width;
}

/* A line that is one item out is a mistyped row, which must not be dropped without a word. */
static gboolean
is_other_data (const CaromGridLine *line, guint n_columns)
{
  return line->list == NULL || line->list[strspn (line->list, CAROM_BLANK ",")] == '\0' ||
         (!carom_grid_line_fits (line, n_columns) &&
          (line->n_items == 2 || ABS ((int) line->n_items - (int) n_columns) > 1));
}

static CaromGridBlock
measure_list (const GArray *lines, guint first, guint end)
{
  CaromGridBlock block = { first, end };
  guint n_fitting = 0;
  guint n_misfits = 0;

  block.n_columns = choose_width (lines, block);
  while (block.first < block.end && is_other_data (get_line (lines, block.first), block.n_columns))
    block.first++;
  while (block.first < block.end &&
         is_other_data (get_line (lines, block.end - 1), block.n_columns))
    block.end--;

  for (guint i = block.first; i < block.end; i++)
    if (carom_grid_line_fits (get_line (lines, i), block.n_columns))
      n_fitting++;
    else
      n_misfits += get_line (lines, i)->list != NULL;

  /* Where spaces leave rows of unlike lengths, they are more likely corridors than separators. */
  const gboolean is_drawing =
      n_misfits > 0 && get_line (lines, block.first)->separator == ' ' &&
      (n_misfits > n_fitting / 2 || !has_digits (get_line (lines, block.first)->list));
  if (n_fitting + n_misfits >= 2 && !is_drawing)
    weigh (lines, &block);
  return block;
}

static gboolean
continues_list (const CaromGridLine *line)
{
  return line->list != NULL || line->width == 0 || line->is_remark;
}

static CaromGridBlock
find_list (const GArray *lines)
{
  CaromGridBlock best = { 0 };

  for (guint first = 0, end = 1; first < lines->len; first = end++)
    if (get_line (lines, first)->list != NULL)
      {
        while (end < lines->len && continues_list (get_line (lines, end)))
          end++;

        const CaromGridBlock block = measure_list (lines, first, end);
        if (block.weight > best.weight)
          best = block;
      }
  return best;
}

/* --- Either --- */

static gboolean
has_row_that_is_no_list (const GArray *lines, CaromGridBlock drawing, guint n_columns)
{
  for (guint i = drawing.first; i < drawing.end; i++)
    if (get_line (lines, i)->list == NULL && get_line (lines, i)->weight >= n_columns)
      return TRUE;
  return FALSE;
}

/* Every list is a drawing too, of its separators. But rows of a drawing may pass for lists, as
 * "# # #" does. */
CaromGridBlock
carom_grid_find_block (const GArray *lines)
{
  const CaromGridBlock list = find_list (lines);
  const CaromGridBlock drawing = find_drawing (lines);

  if (list.weight >= drawing.weight)
    return list;
  if (list.weight == 0)
    return drawing;

  const CaromGridLine *row = get_line (lines, list.first);
  if (row->separator != ' ' && has_digits (row->list))
    return 2 * list.weight > drawing.weight ? list : drawing;
  return has_row_that_is_no_list (lines, drawing, list.n_columns) ||
                 4 * list.weight < drawing.weight
             ? drawing
             : list;
}
