/* Tables and pictures through the command line, with other people's files where they are at hand.
 */

#include "tests/cli/cli.h"
#include "tests/support/system.h"

typedef enum
{
  COLUMN_FILE = 0,
  COLUMN_EXPECTED = 5,
  COLUMN_WALL,
  COLUMN_SHA256,
  N_COLUMNS,
} Column;

#define EMPTY_TABLE "mask,1,2,3,4,5,6,7,8\n"

/* Prints the array as carom-cli prints the rows of CSV. */
#define PRINTER \
  "#include <stdio.h>\n" \
  "#include \"table.h\"\n" \
  "int main (void) {\n" \
  "  for (unsigned m = 0; m < sizeof bounce_table / sizeof *bounce_table; m++) {\n" \
  "    printf (\"%u\", m);\n" \
  "    for (unsigned d = 0; d < sizeof *bounce_table; d++) printf (\",%d\", bounce_table[m][d]);\n" \
  "    puts (\"\");\n" \
  "  }\n" \
  "}\n"

static void
assert_prints (const char *arguments, const char *expected)
{
  g_autofree char *output = carom_cli_get_output (arguments);

  g_assert_cmpstr (output, ==, expected);
}

static void
test_c_array_compiles (gconstpointer arguments)
{
  g_autofree char *as_c = g_strconcat (arguments, " --format c", NULL);
  g_autofree char *array = carom_cli_get_output (as_c);
  g_autofree char *csv = carom_cli_get_output (arguments);

  carom_test_put ("table.h", array);
  carom_test_put ("print.c", PRINTER);
  g_assert_true (carom_test_run_shell (
      carom_test_get_folder (),
      CAROM_TEST_CC " -std=c99 -pedantic -Wall -Wextra -Werror print.c -o print && ./print >rows"));

  g_autofree char *rows = carom_test_read ("rows");
  g_assert_cmpstr (rows, ==, strchr (csv, '\n') + 1);
}

static void
test_table_iii_by_default (void)
{
  g_autofree char *csv = carom_cli_get_output ("table");
  g_autofree char *basic = carom_cli_get_output ("table --format basic");

  g_assert_true (g_str_has_prefix (csv, EMPTY_TABLE "0,0,0,0,0,0,0,0,0\n"));
  g_assert_true (g_str_has_suffix (csv, "\n14,0,0,1,8,7,0,0,0\n15,0,0,0,0,0,0,0,0\n"));
  carom_test_put ("table.bas", basic);
  assert_prints ("table table.bas", csv);
}

static void
test_completing_yields_the_printed_cells (void)
{
  g_autofree char *completed = carom_cli_get_output ("table --complete");

  carom_assert_contains (completed, "\n0,5,6,7,8,1,2,3,4\n");
  carom_test_put ("empty.csv", EMPTY_TABLE);
  assert_prints ("table empty.csv --complete", completed);
}

static void
test_basic_warns_of_lost_rows (void)
{
  g_auto (CaromOutcome) outcome = carom_cli_run ("table --complete --format basic");

  g_assert_cmpint (outcome.status, ==, 0);
  g_assert_true (g_str_has_prefix (outcome.out, "700 DATA "));
  carom_assert_contains (outcome.err, "masks 0 and 15 are left out");
}

static void
test_maze_through_files (void)
{
  carom_test_put ("maze.txt", "##.\n.#.\n");
  assert_prints ("maze maze.txt -o maze.PNG", "");
  assert_prints ("maze maze.PNG", "##.\n.#.\n");
  assert_prints ("maze maze.PNG --wall light -o negative.txt", "");
  assert_prints ("maze negative.txt", "..#\n#.#\n");

  g_autofree char *fates = carom_cli_get_output ("fates --maze negative.txt");
  assert_prints ("fates --maze maze.PNG --wall '#FFFFFF'", fates);
}

static void
test_scaling_gives_a_notice (void)
{
  g_autofree char *pixels = g_strnfill (4096, '\1');
  g_autofree char *file = g_strconcat ("P5 4096 1 255\n", pixels, NULL);

  carom_test_put ("wide.pgm", file);

  g_auto (CaromOutcome) outcome = carom_cli_run ("maze wide.pgm");
  g_assert_cmpint (outcome.status, ==, 0);
  g_assert_cmpuint (strspn (outcome.out, "#"), ==, 2048);
  carom_assert_contains (outcome.err,
                         "wide.pgm: The picture is 4096x1, so it was scaled to 2048x1");
}

typedef struct
{
  const char *name;
  const char *arguments;
  const char *notice; /* NULL for none. */
} Advice;

static const Advice advice[] = {
  { "thin", "fates --maze thin.txt",
    "thin.txt: Most walls are one pixel thick, so balls will freeze; try --scale 5." },
  { "thin-on-purpose", "maze thin.txt --scale 1", NULL },
  { "guessed-walls", "maze room.lay --scale 2", "The walls are “%”; --wall chooses" },
  { "chosen-walls", "maze room.lay --scale 2 --wall %█", NULL },
  { "blank-picture", "maze blank.pbm",
    "No wall was found; for pencil or pale lines, try --wall ink." },
  { "no-ink", "maze blank.pbm --wall ink --threshold 50", "try a lower --threshold" },
};

static void
test_advice (gconstpointer data)
{
  const Advice *expected = data;

  carom_test_put ("thin.txt", "#####\n#...#\n#####\n");
  carom_test_put ("room.lay", "%%%%%\n%P..%\n%%%%%\n");
  carom_test_put ("blank.pbm", "P1 2 1 0 0\n");

  g_auto (CaromOutcome) outcome = carom_cli_run (expected->arguments);
  g_assert_cmpint (outcome.status, ==, 0);
  if (expected->notice != NULL)
    carom_assert_contains (outcome.err, expected->notice);
  else
    g_assert_cmpstr (outcome.err, ==, "");
}

static void
test_enlarged_maze_keeps_balls_going (void)
{
  g_autofree char *maze = carom_test_read_data ("inputs/thin-walls.txt");

  carom_test_put ("thin.txt", maze);

  g_autofree char *before = carom_cli_get_output ("fates --maze thin.txt --scale 1");
  g_autofree char *after = carom_cli_get_output ("fates --maze thin.txt --scale 5");
  g_assert_true (g_str_has_prefix (before, "loops=0 "));
  /* Half of the 3,000 starts. */
  g_assert_cmpuint (g_ascii_strtoull (after + strlen ("loops="), NULL, 10), >, 1500);
}

static void
test_article (void)
{
  g_autofree char *path = carom_test_find_shared ("articles/one-over-the-eight.txt");
  if (path == NULL)
    return;

  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *arguments = g_strconcat ("table ", quoted, NULL);
  g_autofree char *printed = carom_cli_get_output ("table");
  assert_prints (arguments, printed);
}

static void
check_real_picture (const char *folder, const char *line)
{
  g_auto (GStrv) row = g_strsplit (line, "\t", -1);
  g_assert_cmpuint (g_strv_length (row), ==, N_COLUMNS);

  const gboolean is_bad = g_str_equal (row[COLUMN_EXPECTED], "refuse");
  g_autofree char *path = g_build_filename (folder, row[COLUMN_FILE], NULL);
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *arguments =
      g_strjoin (" ", "maze", quoted, is_bad ? NULL : "--wall", row[COLUMN_WALL], NULL);
  g_auto (CaromOutcome) outcome = carom_cli_run (arguments);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, outcome.out, -1);

  g_test_message ("%s", row[COLUMN_FILE]);
  g_assert_cmpint (outcome.status, ==, is_bad ? 1 : 0);
  if (is_bad)
    carom_assert_contains (outcome.err, row[COLUMN_FILE]);
  else
    g_assert_cmpstr (sum, ==, row[COLUMN_SHA256]);
}

static void
test_real_pictures (void)
{
  g_autofree char *path = carom_test_find_shared ("outside/pictures/SOURCES.tsv");
  if (path == NULL)
    return;

  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *index = NULL;
  g_assert_true (g_file_get_contents (path, &index, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strchomp (index), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 1);
  for (char **line = lines + 1; *line != NULL; line++)
    check_real_picture (folder, *line);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_data_func ("/formats/c-array/eight-way", "table --complete", test_c_array_compiles);
  g_test_add_data_func ("/formats/c-array/four-way", "table --ways 4", test_c_array_compiles);
  g_test_add_func ("/formats/table-iii-by-default", test_table_iii_by_default);
  g_test_add_func ("/formats/completing-yields-the-printed-cells",
                   test_completing_yields_the_printed_cells);
  g_test_add_func ("/formats/basic-warns-of-lost-rows", test_basic_warns_of_lost_rows);
  carom_test_add_cases ("/formats/advice", advice, test_advice);
  g_test_add_func ("/formats/enlarged-maze-keeps-balls-going",
                   test_enlarged_maze_keeps_balls_going);
  g_test_add_func ("/formats/maze-through-files", test_maze_through_files);
  g_test_add_func ("/formats/scaling-gives-a-notice", test_scaling_gives_a_notice);
  g_test_add_func ("/formats/article", test_article);
  g_test_add_func ("/formats/real-pictures", test_real_pictures);
  return g_test_run ();
}
