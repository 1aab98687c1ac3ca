#include "core/formats/table-sheet.h"

#include "core/formats/table-formats.h"

#include <glib/gi18n-lib.h>

/* A sheet that has a W has its O in the east, and one that has an E has it in the west. */
CaromSheet
carom_sheet_make (const GPtrArray *rows)
{
  gboolean is_hinted[CAROM_LANGUAGE_SPANISH + 1] = { FALSE };
  CaromSheet sheet = { rows, CAROM_DIALECT_C };

  for (guint i = 0; i < rows->len; i++)
    {
      const CaromCsvRow *row = g_ptr_array_index (rows, i);

      for (guint column = 0; column < row->cells->len; column++)
        is_hinted[carom_typed_find_compass_language (carom_csv_row_get (row, column))] = TRUE;
    }
  if (is_hinted[CAROM_LANGUAGE_GERMAN] != is_hinted[CAROM_LANGUAGE_SPANISH])
    sheet.dialect.language =
        is_hinted[CAROM_LANGUAGE_GERMAN] ? CAROM_LANGUAGE_GERMAN : CAROM_LANGUAGE_SPANISH;
  return sheet;
}

gboolean
carom_sheet_is_value (const CaromSheet *sheet, const char *cell)
{
  CaromDirection direction;

  return *cell != '\0' &&
         carom_table_cell_parse (cell, sheet->dialect, CAROM_EIGHT_WAYS, &direction, NULL);
}

gboolean
carom_cell_is_numeric (const char *cell)
{
  return g_ascii_isdigit (cell[*cell == '-' || *cell == '+' ? 1 : 0]);
}

gboolean
carom_cell_blame (GError **error, const CaromCsvRow *row, guint column)
{
  g_prefix_error (error, _ ("Line %u, column %u: "), row->line, column + 1);
  return FALSE;
}
