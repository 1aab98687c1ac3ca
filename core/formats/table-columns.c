/* Finds a table's columns in a sheet that has a row for each mask. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/table-formats.h"
#include "core/formats/table-sheet.h"

#include <glib/gi18n-lib.h>

#define NO_COLUMN G_MAXUINT

/* --- A header --- */

static guint
find_mask_heading (const CaromCsvRow *row)
{
  for (guint column = 0; column < row->cells->len; column++)
    if (carom_typed_says (carom_csv_row_get (row, column), "mask"))
      return column;
  return NO_COLUMN;
}

static gboolean
is_direction (const CaromSheet *sheet, const char *cell)
{
  CaromDirection direction;

  return carom_typed_read_direction (cell, sheet->dialect, CAROM_EIGHT_WAYS, &direction, NULL) ||
         carom_typed_read_direction_name (cell, sheet->dialect, &direction);
}

/* Beside numbers, a heading such as "n" is some other column's, so names may be left out. */
static gboolean
place_directions (const CaromSheet *sheet, gboolean reads_names, CaromTableColumns *layout)
{
  guint n_placed = 0;

  for (guint i = 0; i < layout->ways; i++)
    layout->columns[i] = NO_COLUMN;

  for (guint column = 0; column < layout->header->cells->len; column++)
    {
      const char *cell = carom_csv_row_get (layout->header, column);
      CaromDirection direction = CAROM_DIRECTION_NONE;
      int mask = 0;

      if (!carom_text_to_int (cell, 0, CAROM_N_MASKS - 1, &mask, NULL) &&
          !(reads_names && is_direction (sheet, cell)))
        continue;
      if (!carom_table_direction_parse (cell, sheet->dialect, layout->ways, &direction, NULL))
        return FALSE;

      guint *place = &layout->columns[carom_direction_to_number (direction, layout->ways) - 1];

      if (*place != NO_COLUMN)
        return FALSE;
      *place = column;
      n_placed++;
    }
  return n_placed == layout->ways;
}

static gboolean
place_either_ways (const CaromSheet *sheet, const CaromCsvRow *row, gboolean reads_names,
                   CaromTableColumns *layout)
{
  for (CaromWays ways = CAROM_FOUR_WAYS; ways <= CAROM_EIGHT_WAYS; ways += CAROM_FOUR_WAYS)
    {
      *layout = (CaromTableColumns){ row, ways };
      if (place_directions (sheet, reads_names, layout))
        return TRUE;
    }
  return FALSE;
}

static guint
find_first_column (const CaromTableColumns *layout)
{
  guint first = NO_COLUMN;

  for (guint i = 0; i < layout->ways; i++)
    first = MIN (first, layout->columns[i]);
  return first;
}

/* The masks are under "mask", or else just before the directions. */
gboolean
carom_table_columns_read_header (const CaromSheet *sheet, const CaromCsvRow *row,
                                 CaromTableColumns *layout)
{
  if (!place_either_ways (sheet, row, TRUE, layout) &&
      !place_either_ways (sheet, row, FALSE, layout))
    return FALSE;

  const guint first = find_first_column (layout);

  layout->mask_column = find_mask_heading (row);
  if (layout->mask_column != NO_COLUMN)
    return TRUE;
  layout->mask_column = first - 1;
  return first > 0 && !carom_cell_is_numeric (carom_csv_row_get (row, first - 1));
}

/* --- A header that cannot be read --- */

/* Names the first heading that is no direction, of the eight from @first. */
static gboolean
reject_header (const CaromSheet *sheet, const CaromCsvRow *row, guint first, GError **error)
{
  for (guint column = first; column < first + CAROM_N_DIRECTIONS; column++)
    {
      const char *cell = carom_csv_row_get (row, column);

      if (*cell != '\0' && !is_direction (sheet, cell))
        {
          CaromDirection direction;

          carom_typed_read_direction (cell, sheet->dialect, CAROM_EIGHT_WAYS, &direction, error);
          g_prefix_error (error, _ ("Line %u, column %u of the header: "), row->line, column + 1);
          return FALSE;
        }
    }
  return carom_reject (
      error, _ ("Line %u: the header must name each of the 8 or 4 directions once"), row->line);
}

/* Eight directions of which four are not known must not pass for four, and four other columns. */
static gboolean
check_four_ways (const CaromSheet *sheet, const CaromTableColumns *layout, GError **error)
{
  const guint first = find_first_column (layout);
  guint n_known = 0;
  guint n_others = 0;

  for (guint column = first; column < layout->header->cells->len; column++)
    {
      const char *cell = carom_csv_row_get (layout->header, column);
      const gboolean is_known = is_direction (sheet, cell);

      n_known += is_known;
      n_others += !is_known && *cell != '\0' && column != layout->mask_column;
      if (n_known > CAROM_FOUR_WAYS ||
          n_others >= (n_known < CAROM_FOUR_WAYS ? 1 : CAROM_FOUR_WAYS))
        return reject_header (sheet, layout->header, first, error);
    }
  return TRUE;
}

/* Where the first of several directions is in a row that has "mask" too, or NO_COLUMN. */
static guint
find_partial_header (const CaromSheet *sheet, const CaromCsvRow *row)
{
  guint first = NO_COLUMN;

  for (guint column = 0; column < row->cells->len; column++)
    if (is_direction (sheet, carom_csv_row_get (row, column)))
      {
        if (first != NO_COLUMN)
          return find_mask_heading (row) != NO_COLUMN ? first : NO_COLUMN;
        first = column;
      }
  return NO_COLUMN;
}

/* Columns are taken by their position only if nothing heads them. A title fills few of them. */
static gboolean
check_unheaded (const CaromSheet *sheet, const CaromTableColumns *layout, GError **error)
{
  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const CaromCsvRow *row = g_ptr_array_index (sheet->rows, i);
      const char *corner = carom_csv_row_get (row, layout->mask_column);
      guint n_filled = 0;
      guint n_values = 0;

      if (carom_cell_is_numeric (corner))
        continue;
      for (guint way = 0; way < layout->ways; way++)
        {
          n_filled += *carom_csv_row_get (row, layout->columns[way]) != '\0';
          n_values += carom_sheet_is_value (sheet, carom_csv_row_get (row, layout->columns[way]));
        }
      if (n_values < n_filled &&
          n_filled > (carom_typed_says (corner, "mask") ? 1 : layout->ways / 2))
        return reject_header (sheet, row, layout->columns[0], error);
    }
  return TRUE;
}

/* --- No header --- */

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
carom_table_columns_find (const CaromSheet *sheet, CaromWays ways, CaromTableColumns *layout,
                          GError **error)
{
  const GPtrArray *rows = sheet->rows;
  const CaromCsvRow *first = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const CaromCsvRow *row = g_ptr_array_index (rows, i);

      if (carom_table_columns_read_header (sheet, row, layout))
        return layout->ways == CAROM_EIGHT_WAYS || check_four_ways (sheet, layout, error);

      const guint partial = find_partial_header (sheet, row);

      if (partial != NO_COLUMN)
        return reject_header (sheet, row, partial, error);
      if (first == NULL && find_leading_mask (row) != NO_COLUMN)
        first = row;
    }

  if (first == NULL)
    return carom_reject (
        error,
        _ ("There is no table here: neither rows of CSV that start with a mask, nor DATA lines of BASIC"));
  return measure_rows (rows, first, ways, layout, error) && check_unheaded (sheet, layout, error);
}
