/* A table's cells as text, the same in every format. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/table-formats.h"
#include "core/typed/typed.h"

#include <glib/gi18n-lib.h>

gboolean
carom_table_direction_parse (const char *text, CaromDialect dialect, CaromWays ways,
                             CaromDirection *direction, GError **error)
{
  if (!carom_typed_read_direction (text, dialect, ways, direction, error))
    return FALSE;
  return carom_direction_fit (*direction, ways) == *direction ||
         carom_reject (error, _ ("Four ways have no diagonals"));
}

/* A spreadsheet may show 0 as a dash. */
gboolean
carom_table_cell_parse (const char *text, CaromDialect dialect, CaromWays ways,
                        CaromDirection *direction, GError **error)
{
  int number = 0;

  if (*text == '\0' || carom_text_to_int (text, 0, (int) ways, &number, NULL) ||
      carom_typed_is_blank (text) || carom_typed_says (text, "none"))
    {
      *direction = carom_direction_from_number (number, ways);
      return TRUE;
    }
  return carom_table_direction_parse (text, dialect, ways, direction, error);
}

void
carom_table_append_row (const CaromTable *table, guint mask, const char *separator, GString *text)
{
  for (int column = 1; column <= (int) table->ways; column++)
    {
      const CaromDirection to =
          carom_table_get (table, mask, carom_direction_from_number (column, table->ways));

      g_string_append_printf (text, "%s%d", column > 1 ? separator : "",
                              carom_direction_to_number (to, table->ways));
    }
}
