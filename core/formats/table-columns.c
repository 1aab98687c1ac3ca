#include "core/formats/table-columns.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/bounce/table.h"

#include <glib/gi18n-lib.h>

#define NO_COLUMN G_MAXUINT

gboolean
carom_cell_is_numeric (const char *cell)
{
  return g_ascii_isdigit (cell[*cell == '-' || *cell == '+' ? 1 : 0]);
}

static guint
find_mask_heading (const CaromCsvRow *row)
{
  for (guint column = 0; column < row->cells->len; column++)
    if (g_ascii_strcasecmp (carom_csv_row_get (row, column), "mask") == 0)
      return column;
  return NO_COLUMN;
}

static guint
count_directions (const CaromCsvRow *row)
{
  CaromDirection direction;
  guint count = 0;

  for (guint column = 0; column < row->cells->len; column++)
    count +=
        carom_direction_parse (carom_csv_row_get (row, column), CAROM_EIGHT_WAYS, &direction, NULL);
  return count;
}

static guint
find_direction (const CaromCsvRow *row, int number, CaromWays ways)
{
  CaromDirection direction;

  for (guint column = 0; column < row->cells->len; column++)
    if (carom_direction_parse (carom_csv_row_get (row, column), ways, &direction, NULL) &&
        carom_direction_to_number (direction, ways) == number)
      return column;
  return NO_COLUMN;
}

/* A header names each direction once. The masks are under "mask", or else just before them. */
static gboolean
read_header (const CaromCsvRow *row, CaromTableColumns *layout)
{
  const guint n_directions = count_directions (row);
  guint first = NO_COLUMN;

  if (n_directions != CAROM_FOUR_WAYS && n_directions != CAROM_EIGHT_WAYS)
    return FALSE;

  *layout = (CaromTableColumns){ row, n_directions, find_mask_heading (row) };
  for (guint i = 0; i < n_directions; i++)
    {
      layout->columns[i] = find_direction (row, (int) i + 1, layout->ways);
      if (layout->columns[i] == NO_COLUMN)
        return FALSE;
      first = MIN (first, layout->columns[i]);
    }

  if (layout->mask_column != NO_COLUMN)
    return TRUE;
  layout->mask_column = first - 1;
  return first > 0 && !carom_cell_is_numeric (carom_csv_row_get (row, first - 1));
}

gboolean
carom_table_columns_is_header (const CaromTableColumns *layout, const CaromCsvRow *row)
{
  CaromTableColumns other;

  return read_header (row, &other) &&
         memcmp (other.columns, layout->columns, sizeof other.columns) == 0;
}

/* The column of a row's first cell if that is a mask and more cells follow. */
static guint
find_leading_mask (const CaromCsvRow *row)
{
  guint column = 0;
  int mask = 0;

  while (*carom_csv_row_get (row, column) == '\0')
    column++;
  return column + 1 < row->cells->len && carom_text_to_int (carom_csv_row_get (row, column), 0,
                                                            CAROM_N_MASKS - 1, &mask, NULL)
             ? column
             : NO_COLUMN;
}

static gboolean
measure_rows (const GPtrArray *rows, const CaromCsvRow *first, CaromWays ways,
              CaromTableColumns *layout, GError **error)
{
  const guint mask_column = find_leading_mask (first);
  guint n_cells = 0;
  guint n_filled = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const CaromCsvRow *row = g_ptr_array_index (rows, i);

      for (guint n = 1; find_leading_mask (row) == mask_column && mask_column + n < row->cells->len;
           n++)
        {
          n_cells = MAX (n_cells, n);
          if (*carom_csv_row_get (row, mask_column + n) != '\0')
            n_filled = MAX (n_filled, n);
        }
    }

  const gboolean fits_eight = n_cells >= CAROM_EIGHT_WAYS;
  const gboolean fits_four = n_cells >= CAROM_FOUR_WAYS && n_filled <= CAROM_FOUR_WAYS;
  if (!fits_eight && !fits_four)
    return carom_reject (
        error,
        _ ("Line %u: without the header “mask,1,2,…”, a row needs its mask and then 8 or 4 cells"),
        first->line);
  if (fits_eight != fits_four)
    ways = fits_eight ? CAROM_EIGHT_WAYS : CAROM_FOUR_WAYS;

  *layout = (CaromTableColumns){ NULL, ways, mask_column };
  for (guint i = 0; i < ways; i++)
    layout->columns[i] = mask_column + 1 + i;
  return TRUE;
}

gboolean
carom_table_columns_find (const GPtrArray *rows, CaromWays ways, CaromTableColumns *layout,
                          GError **error)
{
  const CaromCsvRow *first = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const CaromCsvRow *row = g_ptr_array_index (rows, i);

      if (read_header (row, layout))
        return TRUE;
      if (find_mask_heading (row) != NO_COLUMN && count_directions (row) > 1)
        return carom_reject (error,
                             _ ("Line %u: the header must name each of the 8 or 4 directions once"),
                             row->line);
      if (first == NULL && find_leading_mask (row) != NO_COLUMN)
        first = row;
    }

  if (first == NULL)
    return carom_reject (
        error,
        _ ("There is no table here: neither rows of CSV that start with a mask, nor DATA lines of BASIC"));
  return measure_rows (rows, first, ways, layout, error);
}
