#include "core/formats/table-file.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "tests/support/tables.h"

#define HEADER "mask,1,2,3,4,5,6,7,8\n"
#define LEFT_WALL "3,5,4,0,0,0,0,0,6\n"
#define FLOOR "9,0,0,0,0,0,4,3,2\n"
#define ACROSS "mask,0,3,9,15\n"
#define NAMES "left,left-up,up,right-up,right,right-down,down,left-down"

typedef struct
{
  const char *name;
  const char *text;
  const char *message;
} Case;

static const CaromTable two_rows = {
  .ways = CAROM_EIGHT_WAYS,
  .cells = { [3] = { 0, 5, 4, 0, 0, 0, 0, 0, 6 }, [9] = { 0, 0, 0, 0, 0, 0, 4, 3, 2 } },
};

/* clang-format off */
static const Case same_cases[] = {
  { "clean", HEADER LEFT_WALL FLOOR },
  { "any-order", HEADER FLOOR LEFT_WALL },
  { "header-sorted-last", LEFT_WALL FLOOR HEADER },
  { "no-header", LEFT_WALL FLOOR },
  { "no-header-and-a-margin", ",3,5,4,,,,,,6\n,9,,,,,,4,3,2\n" },
  { "windows", "\xEF\xBB\xBFmask,1,2,3,4,5,6,7,8\r\n3,5,4,0,0,0,0,0,6\r\n9,0,0,0,0,0,4,3,2" },
  { "old-mac", "mask,1,2,3,4,5,6,7,8\r3,5,4,0,0,0,0,0,6\r9,0,0,0,0,0,4,3,2\r" },
  { "semicolons", "sep=;\nAnn, Bo, Cy, 7, 8\nmask;1;2;3;4;5;6;7;8\n3;5;4;;;;;;6\n9;;;;;;4;3;2\n" },
  { "tabs", "\t1\t2\t3\t4\t5\t6\t7\t8\n3\t5\t4\t\t\t\t\t\t6\n9\t\t\t\t\t\t4\t3\t2\n" },
  { "quotes", "\"A \"\"good\"\"\ntable\"\n" HEADER "\"3\",\"5\",\"4\",\"\",,,,,\"6\"\n" FLOOR },
  { "titles-and-notes", "Data 2024,,,,,,,,\nClass,7\n1990\n,,,\n" HEADER "\n" LEFT_WALL "Floors\n" FLOOR "Checked,by me\n" },
  { "title-in-latin-1", "Caf\xE9\n" HEADER LEFT_WALL FLOOR },
  { "names", "Obstacle," NAMES "\n3,RIGHT,Right/Up,none,-,,,,down right\n9,,,,,,right-up,Up,up_left\n" },
  { "names-under-numbers", HEADER "," NAMES "\n" LEFT_WALL FLOOR },
  { "columns-in-any-order", "8,7,6,5,4,3,2,1,Mask\n6,0,0,0,0,0,4,5,3\n2,3,4,0,0,0,0,0,9\n" },
  { "other-columns", ",mask,wall,1,2,3,4,5,6,7,8,uses\n0,3,left,5,4,,,,,,6,2\n1,9,floor,,,,,,4,3,2,7,good\n" },
  { "formatted-numbers", HEADER " 3 ,5.0,\"4,00\",0.0,0,0,0,0,6E+00\n09,\xC2\xA0,0,0,0,0,4\xC2\xA0,3,2\n" },
  { "compass", "mask,N,NE,E,SE,S,SW,W,NW\n3,,,,,,SE,E,NE\n9,,,,4,3,2\n" },
  { "german-compass", "Maske;N;NO;O;SO;S;SW;W;NW\n3;;;;;;SO;O;NO\n9;;;;NO;N;NW\n" },
  { "spanish-compass", "Máscara;N;NE;E;SE;S;SO;O;NO\n3;;;;;;SE;E;NE\n9;;;;NE;N;NO\n" },
  { "german", "Maske;links;links oben;oben;rechts oben;rechts;rechts unten;unten;links unten\n3;rechts;oben rechts;keine;;;;;Südost\n9;;;;;;4;3;2\n" },
  { "spanish", HEADER "3,derecha,arriba-derecha,ninguno,,,,,abajo a la derecha\n" FLOOR },
  { "arrows", ",←,↖,↑,↗,→,↘,↓,↙\n3,→,↗,,,,,,↘\n" FLOOR },
  { "numbers-with-names", "mask,1 (left),2 ↖,3 up,4 NE,5,6,7,8\n" LEFT_WALL FLOOR },
  { "row-numbers", "n,mask,1,2,3,4,5,6,7,8\n1," LEFT_WALL "2," FLOOR },
  { "dashes", HEADER "3,5,4,–,—,−,--,‐,6\n" FLOOR },
  { "transposed", "Class,9,10\n" ACROSS "1,,5\n2,,4\n3\n4\n5\n6,,,4\n7,,,3\n8,,6,2\nChecked,by me\n" },
  { "transposed-names", ",,1,2,3,9\n,N\n,NE\n,E\n,SE,,,,4\n,S,,,,3\n,SW,,,6,2\n,W,,,5\n,NW,,,4\n" },
  { "short-rows", HEADER "2\n4,0\n" LEFT_WALL FLOOR },
};

static const Case bad_cases[] = {
  { "empty", "", "There is no table here" },
  { "prose", "Dear pupil,\nno table today.\n", "There is no table here" },
  { "direction-9", HEADER "\n3,5,9\n", "Line 3, column 3: “9” is not a direction" },
  { "fraction", HEADER "3,5.5\n", "Line 2, column 2: “5.5”" },
  { "no-header-and-no-direction", "3,A,B,C,D,F,G,H,I\n", "Line 1, column 2: “A”" },
  { "unknown-header", "wall,A,B,C,D,F,G,H,I\n" LEFT_WALL, "Line 1, column 2 of the header: “A” is not a direction" },
  { "unknown-header-last", LEFT_WALL ",d1,d2,d3,d4,d5,d6,d7,d8\n", "Line 2, column 2 of the header: “d1”" },
  { "short-unknown-header", "mask,L,LU\n" LEFT_WALL, "of the header: “L”" },
  { "one-unknown-heading", "mask,N,NE,E,SE,S,SW,W,WN\n" LEFT_WALL, "column 9 of the header: “WN”" },
  { "unknown-diagonals", "mask,left,lu,up,ru,right,rd,down,ld\n3,right\n", "column 3 of the header: “lu”" },
  { "unknown-diagonals-last", "mask,left,up,right,down,lu,ru,rd,ld\n3,right\n", "column 6 of the header: “lu”" },
  { "unheaded-diagonals", "mask,left,,up,,right,,down\n3,right,up\n", "Line 2, column 3: This column has no heading" },
  { "counted-from-0", "mask,0,1,2,3,4,5,6,7\n" LEFT_WALL, "Line 1: the header must name each" },
  { "nine-numbers", "mask,0,1,2,3,4,5,6,7,8\n" LEFT_WALL, "Line 1: the header must name each" },
  { "headers-disagree", HEADER ",N,NE,E,SE,S,SW,W,NW\n" LEFT_WALL, "Line 2: this header does not agree" },
  { "east-or-west", HEADER "3,O\n", "“O” is to the east in German and to the west in Spanish" },
  { "negative-cell", HEADER "3,–5\n", "“–5” is not a direction" },
  { "two-directions", HEADER "3,left or down\n", "is not a direction" },
  { "transposed-row-left-out", ACROSS "1\n2\n3\n4\n5\n6\n7\n", "Line 1: the masks run across" },
  { "transposed-row-twice", ACROSS "left\nup\nright\n←\n", "Line 5, column 1: This direction has a row already, on line 2" },
  { "transposed-bad-cell", ACROSS "1\n2,0,9\n3\n4\n", "Line 3, column 3: “9”" },
  { "transposed-slipped", ACROSS "1\n2,0,0,0,0,1\n3\n4\n", "Line 3, column 6: This column has no mask" },
  { "transposed-mistyped-mask", "mask,0,3,9,l2,15\n1\n2,0,0,0,1\n3\n4\n", "Line 3, column 5: This column has no mask" },
  { "transposed-without-header", "1,0,0,0,5,0,0,0,7,0,0,0,3,0,0,0,0\n", "more than 8 directions" },
  { "line-after-a-long-cell", "\"a\nb\"\n" HEADER "3,x\n", "Line 4, column 2: “x”" },
  { "mask-16", HEADER "16,1\n", "Line 2, column 1: “16” is not a mask" },
  { "binary-mask", HEADER "0011,5\n", "“0011” is not a mask" },
  { "mistyped-mask", HEADER "l2,,,,2\n", "“l2” is not a mask" },
  { "mask-left-out", HEADER ",5,4\n", "Line 2, column 1: “” is not a mask" },
  { "mask-twice", HEADER LEFT_WALL FLOOR "3,1\n", "Line 4, column 1: Mask 3 has a row already, on line 2" },
  { "mixed-separators", HEADER LEFT_WALL "9;0;0;0;0;0;4;3;2\n", "Line 3, column 1: “9;0;" },
  { "slipped-row", HEADER "3,5,4,0,0,0,0,0,0,6\n", "Line 2, column 10: The row has more than 8" },
  { "column-left-out", "mask,1,2,3,5,6,7,8\n", "Line 1: the header must name each" },
  { "no-masks", "5,4,0,0,0,0,0,6\n", "Line 1: without the header" },
  { "stray-quote", HEADER LEFT_WALL "9,4\",3\n", "Line 3: a quotation mark" },
  { "open-quote", HEADER "\"" LEFT_WALL FLOOR, "Line 2: a quotation mark" },
  { "four-way-number", "mask,1,2,3,4\n1,5\n", "use 1 to 4" },
  { "four-way-diagonal", "mask,left,up,right,down\n1,left-up\n", "column 2: Four ways have no diagonals" },
};
/* clang-format on */

static void
test_same (gconstpointer data)
{
  carom_test_check_table (((const Case *) data)->text, &two_rows);
}

static void
test_bad (gconstpointer data)
{
  const Case *bad = data;

  carom_test_check_table_refused (bad->text, bad->message);
}

static void
test_padded_rows_leave_the_ways_open (void)
{
  for (CaromWays ways = CAROM_FOUR_WAYS; ways <= CAROM_EIGHT_WAYS; ways *= 2)
    {
      CaromTable table;

      g_assert_true (carom_table_parse ("1,2,,,3,,,,", ways, &table, NULL));
      g_assert_cmpint (table.ways, ==, ways);
      g_assert_true (carom_table_parse ("1,2,,,3", ways, &table, NULL));
      g_assert_cmpint (table.ways, ==, CAROM_FOUR_WAYS);
    }
}

static void
test_utf_16 (void)
{
  g_autoptr (GFile) file = carom_test_file_new ("table.csv");
  g_autoptr (GError) error = NULL;
  CaromTable table;

  carom_test_put_bytes ("table.csv", "\xFF\xFEm\0a\0", 6);
  g_assert_false (carom_table_load (file, CAROM_EIGHT_WAYS, &table, &error));
  carom_assert_contains (error->message, "table.csv: This is not UTF-8 text");
}

static void
test_row_limit (void)
{
  g_autoptr (GString) text = g_string_new (HEADER);

  for (int i = 0; i < 1000; i++)
    g_string_append (text, "note\n");
  carom_test_check_table_refused (text->str, "over the limit of 1000 rows");
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < 50; i++)
    {
      const CaromTable table = carom_sample_random_table (rand);
      g_autofree char *text = carom_table_format (&table, CAROM_TABLE_CSV);

      g_assert_null (carom_table_get_format_warning (&table, CAROM_TABLE_CSV));
      g_strdelimit (text, ",", ",;\t"[i % 3]);
      carom_test_check_table (text, &table);
      carom_test_check_table (strchr (text, '\n'), &table);
    }
}

static char *
transpose (const char *text)
{
  g_auto (GStrv) cells = g_strsplit_set (text, ",\n", -1);
  const guint n_rows = CAROM_N_MASKS + 1;
  const guint n_columns = g_strv_length (cells) / n_rows;
  GString *turned = g_string_new (NULL);

  for (guint column = 0; column < n_columns; column++)
    for (guint row = 0; row < n_rows; row++)
      g_string_append_printf (turned, "%s%c", cells[row * n_columns + column],
                              row + 1 < n_rows ? ',' : '\n');
  return g_string_free (turned, FALSE);
}

static void
test_any_table_transposed (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < 50; i++)
    {
      const CaromTable table = carom_sample_random_table (rand);
      g_autofree char *text = carom_table_format (&table, CAROM_TABLE_CSV);
      g_autofree char *turned = transpose (text);

      carom_test_check_table (turned, &table);
      if (i == 0)
        carom_test_check_table_typos (turned);
    }
}

static void
test_typos (void)
{
  carom_test_check_table_typos ("\"Title\"\n" HEADER LEFT_WALL FLOOR);
  carom_test_check_table_typos (LEFT_WALL FLOOR);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/table-csv/same", same_cases, test_same);
  carom_test_add_cases ("/table-csv/bad", bad_cases, test_bad);
  g_test_add_func ("/table-csv/padded-rows-leave-the-ways-open",
                   test_padded_rows_leave_the_ways_open);
  g_test_add_func ("/table-csv/utf-16", test_utf_16);
  g_test_add_func ("/table-csv/row-limit", test_row_limit);
  g_test_add_func ("/table-csv/round-trip", test_round_trip);
  g_test_add_func ("/table-csv/any-table-transposed", test_any_table_transposed);
  g_test_add_func ("/table-csv/typos", test_typos);
  return g_test_run ();
}
