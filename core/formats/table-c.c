/* A table as a C array. Its comments are a result, and so the same in every locale. */

#include "core/formats/table-formats.h"

void
carom_table_write_c (const CaromTable *table, GString *text)
{
  g_string_append (text,
                   "/* bounce_table[mask][direction - 1] is the new direction, or 0 for no rule.\n"
                   " *\n");
  for (int number = 1; number <= (int) table->ways; number++)
    g_string_append_printf (
        text, " *   %d %s\n", number,
        carom_direction_get_name (carom_direction_from_number (number, table->ways)));

  g_string_append_printf (text, " */\nconst unsigned char bounce_table[%d][%d] = {\n",
                          CAROM_N_MASKS, (int) table->ways);
  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    {
      g_string_append (text, "  { ");
      carom_table_append_row (table, mask, ", ", text);
      g_string_append_printf (text, " }, /* mask %u */\n", mask);
    }
  g_string_append (text, "};\n");
}
