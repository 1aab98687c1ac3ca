/* A table that is read comes back the same from each format that can hold it. */

#include "core/formats/table-file.h"
#include "tests/fuzz/target.h"

static const CaromWays all_ways[] = { CAROM_EIGHT_WAYS, CAROM_FOUR_WAYS };
static const CaromTableFormat formats[] = { CAROM_TABLE_CSV, CAROM_TABLE_BASIC };

static void
check_round_trip (const CaromTable *table, CaromTableFormat format, CaromWays ways)
{
  g_autofree char *written = carom_table_format (table, format);
  GError *error = NULL;
  CaromTable copy;

  carom_table_parse (written, ways, &copy, &error);
  g_assert_no_error (error);
  g_assert_true (carom_table_equal (&copy, table));
}

/* A table need not be UTF-8. The input's length picks the ways that it falls back on. */
static gboolean
check (GBytes *input)
{
  const gsize size = g_bytes_get_size (input);
  const CaromWays ways = all_ways[size % G_N_ELEMENTS (all_ways)];
  g_autoptr (GString) text = g_string_new_len (g_bytes_get_data (input, NULL), (gssize) size);
  GError *error = NULL;
  CaromTable table;

  if (!carom_fuzz_check_outcome (carom_table_parse (text->str, ways, &table, &error), &error))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (carom_table_get_format_warning (&table, formats[i]) == NULL)
      check_round_trip (&table, formats[i], ways);
  return TRUE;
}

static void
sow (GPtrArray *seeds)
{
  for (guint i = 0; i < G_N_ELEMENTS (all_ways); i++)
    for (guint j = 0; j < G_N_ELEMENTS (formats); j++)
      {
        const CaromTable table = carom_table_printed (all_ways[i]);
        g_autofree char *text = carom_table_format (&table, formats[j]);

        carom_fuzz_sow_text (seeds, text);
      }
  carom_fuzz_sow_text (seeds, "\xEF\xBB\xBF\"Class 7; a title\"\r\n\r\nMask;Left;Up;Right;Down\r\n"
                              "2;down;Right;;-\r\n1;\"2\";0;0;3,0\r\n");
}

const CaromFuzzTarget carom_fuzz_table = { "table", sow, .check_bytes = check };
