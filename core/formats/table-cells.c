/* A table's cells as text, the same in every format. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/table-formats.h"

#include <glib/gi18n-lib.h>

/* A spreadsheet may show 0 as a dash. */
static gboolean
means_no_rule (const char *text)
{
  int zero = 0;

  return *text == '\0' || g_str_equal (text, "-") || carom_text_to_int (text, 0, 0, &zero, NULL) ||
         g_ascii_strcasecmp (text, carom_direction_get_name (CAROM_DIRECTION_NONE)) == 0;
}

gboolean
carom_table_cell_parse (const char *text, CaromWays ways, CaromDirection *direction, GError **error)
{
  *direction = CAROM_DIRECTION_NONE;
  if (means_no_rule (text))
    return TRUE;
  if (!carom_direction_parse (text, ways, direction, error))
    return FALSE;
  return carom_direction_fit (*direction, ways) == *direction ||
         carom_reject (error, _ ("Four ways have no diagonals"));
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
