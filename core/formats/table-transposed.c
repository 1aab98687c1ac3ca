/* A sheet of CSV that has a column for each mask, and a row for each direction. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/table-formats.h"
#include "core/formats/table-sheet.h"

#include <glib/gi18n-lib.h>

/* As many as Table I has. */
#define MIN_MASKS 4

typedef struct
{
  const CaromCsvRow *row;
  guint corner;                 /* The column before the first mask's, which has the directions. */
  guint columns[CAROM_N_MASKS]; /* For each mask, or 0. */
} Header;

static gboolean
is_name (const char *cell, CaromDialect dialect)
{
  CaromDirection direction;

  return carom_typed_read_direction_name (cell, dialect, &direction);
}

/* Masks up to 8 could be directions, so it takes two higher ones or a name below to tell. */
static gboolean
read_header (const CaromSheet *sheet, guint index, Header *header)
{
  const CaromCsvRow *row = g_ptr_array_index (sheet->rows, index);
  guint n_masks = 0;
  guint n_high = 0;

  *header = (Header){ row };
  for (guint column = 0; column < row->cells->len; column++)
    {
      const char *cell = carom_csv_row_get (row, column);
      int mask = 0;

      if (!carom_cell_is_numeric (cell))
        continue;
      if (column == 0 || !carom_text_to_int (cell, 0, CAROM_N_MASKS - 1, &mask, NULL) ||
          header->columns[mask] != 0)
        return FALSE;

      if (n_masks++ == 0)
        header->corner = column - 1;
      header->columns[mask] = column;
      n_high += mask > CAROM_N_DIRECTIONS;
    }

  if (n_masks < MIN_MASKS || index + 1 == sheet->rows->len)
    return FALSE;

  /* Anywhere but in the corner, "mask" heads masks that run down. */
  for (guint column = 0; column < row->cells->len; column++)
    if (column != header->corner && carom_typed_says (carom_csv_row_get (row, column), "mask"))
      return FALSE;
  return n_high > 1 ||
         is_name (carom_csv_row_get (g_ptr_array_index (sheet->rows, index + 1), header->corner),
                  sheet->dialect);
}

/* Returns the index of the row after it, or 0 if the first header is an ordinary one. */
static guint
find_header (const CaromSheet *sheet, Header *header)
{
  for (guint i = 0; i < sheet->rows->len; i++)
    {
      CaromTableColumns ordinary;

      if (read_header (sheet, i, header))
        return i + 1;
      if (carom_table_columns_read_header (sheet, g_ptr_array_index (sheet->rows, i), &ordinary))
        break;
    }
  return 0;
}

gboolean
carom_sheet_is_transposed (const CaromSheet *sheet)
{
  Header header;

  return find_header (sheet, &header) > 0;
}

/* A note has neither a direction nor a value. */
static gboolean
holds_rules (const CaromSheet *sheet, const Header *header, const CaromCsvRow *row)
{
  gboolean has_value = carom_sheet_is_value (sheet, carom_csv_row_get (row, header->corner));

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    has_value |= header->columns[mask] != 0 &&
                 carom_sheet_is_value (sheet, carom_csv_row_get (row, header->columns[mask]));
  return has_value;
}

/* A value under anything but a mask means that the row has slipped, or that a mask is mistyped. */
static gboolean
check_strays (const CaromSheet *sheet, const Header *header, const CaromCsvRow *row, GError **error)
{
  for (guint column = header->corner + 1; column < row->cells->len; column++)
    if (!carom_cell_is_numeric (carom_csv_row_get (header->row, column)) &&
        carom_sheet_is_value (sheet, carom_csv_row_get (row, column)))
      {
        carom_reject (error, _ ("This column has no mask above it"));
        return carom_cell_blame (error, row, column);
      }
  return TRUE;
}

/* @lines has where each direction's row was, or 0. */
static gboolean
read_row (const CaromSheet *sheet, const Header *header, const CaromCsvRow *row, guint *lines,
          CaromTable *table, GError **error)
{
  CaromDirection from = CAROM_DIRECTION_NONE;
  CaromDirection to = CAROM_DIRECTION_NONE;

  if (!carom_table_direction_parse (carom_csv_row_get (row, header->corner), sheet->dialect,
                                    table->ways, &from, error))
    return carom_cell_blame (error, row, header->corner);
  if (lines[from] != 0)
    {
      carom_reject (error, _ ("This direction has a row already, on line %u"), lines[from]);
      return carom_cell_blame (error, row, header->corner);
    }

  lines[from] = row->line;
  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    if (header->columns[mask] != 0)
      {
        if (!carom_table_cell_parse (carom_csv_row_get (row, header->columns[mask]), sheet->dialect,
                                     table->ways, &to, error))
          return carom_cell_blame (error, row, header->columns[mask]);
        carom_table_set (table, mask, from, to);
      }
  return check_strays (sheet, header, row, error);
}

gboolean
carom_sheet_read_transposed (const CaromSheet *sheet, CaromTable *table, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  guint lines[CAROM_N_DIRECTIONS + 1] = { 0 };
  Header header = { 0 };
  const guint first = find_header (sheet, &header);

  g_return_val_if_fail (first > 0, FALSE);

  for (guint i = first; i < sheet->rows->len; i++)
    if (holds_rules (sheet, &header, g_ptr_array_index (sheet->rows, i)))
      g_ptr_array_add (rows, g_ptr_array_index (sheet->rows, i));

  *table = (CaromTable){ .ways = rows->len > CAROM_FOUR_WAYS ? CAROM_EIGHT_WAYS : CAROM_FOUR_WAYS };
  for (guint i = 0; i < rows->len; i++)
    if (!read_row (sheet, &header, g_ptr_array_index (rows, i), lines, table, error))
      return FALSE;

  return rows->len == table->ways ||
         carom_reject (
             error,
             _ ("Line %u: the masks run across, so each of the 8 or 4 directions needs a row below"),
             header.row->line);
}
