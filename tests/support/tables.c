#include "tests/support/tables.h"

#include "tests/support/harness.h"

#define N_COPIES 300

void
carom_test_check_table (const char *text, const CaromTable *expected)
{
  g_autoptr (GFile) file = carom_test_write ("table", text);
  g_autoptr (GError) error = NULL;
  CaromTable table;

  carom_table_load (file, CAROM_EIGHT_WAYS, &table, &error);
  g_assert_no_error (error);

  g_autofree char *rows = carom_table_format (&table, CAROM_TABLE_CSV);
  g_autofree char *expected_rows = carom_table_format (expected, CAROM_TABLE_CSV);
  g_assert_cmpstr (rows, ==, expected_rows);
  g_assert_true (carom_table_equal (&table, expected));
}

void
carom_test_check_table_refused (const char *text, const char *message)
{
  const CaromTable printed = carom_table_printed (CAROM_FOUR_WAYS);
  g_autoptr (GError) error = NULL;
  CaromTable table = printed;

  g_assert_false (carom_table_parse (text, CAROM_EIGHT_WAYS, &table, &error));
  carom_assert_contains (error->message, message);
  g_assert_true (carom_table_equal (&table, &printed));
}

void
carom_test_check_table_typos (const char *text)
{
  static const char typos[] = "0189,;\t\r\n\"':.- xe\xC3\xFF";
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < N_COPIES; i++)
    {
      g_autofree char *copy = g_strdup (text);
      g_autoptr (GError) error = NULL;
      CaromTable table;

      for (int n = g_rand_int_range (rand, 1, 6); n > 0; n--)
        copy[g_rand_int_range (rand, 0, (int) strlen (text))] =
            typos[g_rand_int_range (rand, 0, sizeof typos)];

      if (carom_table_parse (copy, CAROM_EIGHT_WAYS, &table, &error))
        {
          g_autofree char *clean = carom_table_format (&table, CAROM_TABLE_CSV);
          carom_test_check_table (clean, &table);
        }
      else
        g_assert_true (g_utf8_validate (error->message, -1, NULL));
    }
}
