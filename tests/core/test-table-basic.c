#include "core/formats/table-file.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "tests/support/tables.h"

/* A change to the listing of Table III. */
typedef struct
{
  const char *name;
  const char *old;
  const char *new;
  const char *message; /* NULL if the table stays the same. */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "lower-case", "DATA", "data" },
  { "no-spaces", " DATA ", "DATA" },
  { "spaces", ",", " , " },
  { "crlf", "\n", "\r\n" },
  { "quoted-in-a-mail", "\n", "\n> " },
  { "a-line-without-a-number", "715 ", "" },
  { "remarks", "6\n", "6 : REM left, 1, 2\n" },
  { "short-remarks", "6\n", "6 ' left\n" },
  { "other-statements", "700 ", "700 RESTORE : " },
  { "two-on-a-line", "\n705 ", " : " },
  { "row-in-a-remark", "700 ", "1 REM DATA 1,1,1,1,1,1,1,1\n2 ' old: DATA 2,2,2,2,2,2,2,2\n700 " },
  { "prose", "700 ", "Caf\xE9 \"notes\n data, it's said, follows:\n700 " },
  { "other-data", "700 ", "1 DATA -1,0,1,1,0,1,1,1\n2 DATA 1,2,3,4\n3 DATA 1,2,3,4,5,6,7,8,1,2\n700 " },

  { "typed-out-of-order", "705 DATA 0,0,0,0,0,0,0,0\n710 DATA 5,4,0,0,0,0,0,6\n", "710 DATA 5,4,0,0,0,0,0,6\n705 DATA 0,0,0,0,0,0,0,0\n", "Line 3: the line numbers are out of order, as 705 comes after 710" },
  { "number-mistyped", "715 ", "7115 ", "720 comes after 7115" },
  { "number-twice", "715 ", "710 ", "Line 4: the line number 710 is used twice" },
  { "line-twice", "715 ", "710 DATA 5,4,0,0,0,0,0,6\n715 ", "710 is used twice" },
  { "direction-9", "5,4,0", "5,9,0", "Line 3, value 2: “9”" },
  { "letter-o", "700 DATA 0,0", "700 DATA 0,O", "Line 1, value 2: “O”" },
  { "value-left-out", "5,4,0,", "5,4,", "Line 3: a row of the table needs 8 values" },
  { "row-left-out", "710 DATA", "710 REM", "Lines 1 to 14: masks 1 to 14 need 14 DATA lines of 8 values, not 13" },
  { "row-too-many", "700 ", "1 DATA 1,2,3,4,5,6,7,8\n700 ", "not 15" },
  { "no-rows", "\n", ",0\n", "No DATA line has 8 values" },
};
/* clang-format on */

static char *
list_table_iii (void)
{
  const CaromTable printed = carom_table_printed (CAROM_EIGHT_WAYS);

  return carom_table_format (&printed, CAROM_TABLE_BASIC);
}

static void
test_change (gconstpointer data)
{
  const Case *change = data;
  const CaromTable printed = carom_table_printed (CAROM_EIGHT_WAYS);
  g_autofree char *listing = list_table_iii ();
  g_autofree char *text = carom_test_replace (listing, change->old, change->new);

  if (change->message == NULL)
    carom_test_check_table (text, &printed);
  else
    carom_test_check_table_refused (text, change->message);
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < 50; i++)
    {
      CaromTable table = carom_sample_random_table (rand);
      g_autofree char *text = carom_table_format (&table, CAROM_TABLE_BASIC);

      memset (table.cells[i % 2 == 0 ? 0 : 15], 0, sizeof table.cells[0]);
      carom_assert_contains (carom_table_get_format_warning (&table, CAROM_TABLE_BASIC),
                             "0 and 15");
      memset (table.cells[i % 2 == 0 ? 15 : 0], 0, sizeof table.cells[0]);
      g_assert_null (carom_table_get_format_warning (&table, CAROM_TABLE_BASIC));
      carom_test_check_table (text, &table);
    }
}

static void
test_every_stump_is_refused (void)
{
  g_autofree char *listing = g_strchomp (list_table_iii ());

  for (gsize size = strlen (listing); size-- > 0;)
    {
      CaromTable table;

      listing[size] = '\0';
      g_assert_false (carom_table_parse (listing, CAROM_EIGHT_WAYS, &table, NULL));
    }
}

static void
test_typos (void)
{
  g_autofree char *listing = list_table_iii ();

  carom_test_check_table_typos (listing);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/table-basic/change", cases, test_change);
  g_test_add_func ("/table-basic/round-trip", test_round_trip);
  g_test_add_func ("/table-basic/every-stump-is-refused", test_every_stump_is_refused);
  g_test_add_func ("/table-basic/typos", test_typos);
  return g_test_run ();
}
