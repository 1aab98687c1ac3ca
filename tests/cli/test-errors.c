#include "tests/cli/cli.h"
#include "tests/support/system.h"

#define BAD_INPUT 1
#define BAD_USAGE 2

typedef struct
{
  const char *name;
  const char *arguments;
  int status;
  const char *message;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "no-command", "", BAD_USAGE, "Name a command" },
  { "unknown-command", "bounce", BAD_USAGE, "no command “bounce”" },
  { "command-not-text", "\xE9", BAD_USAGE, "no command" },
  { "unknown-option", "trace --frames 1 --fast", BAD_USAGE, "--fast" },
  { "option-without-a-value", "trace --frames", BAD_USAGE, "--frames" },
  { "value-not-text", "trace --frames \xE9", BAD_USAGE, "Invalid byte sequence" },
  { "no-frames", "trace", BAD_USAGE, "--frames" },
  { "negative-frames", "trace --frames -1", BAD_USAGE, "--frames: “-1”" },
  { "frame-limit", "trace --frames 10000001", BAD_USAGE, "to 10000000" },
  { "speed-of-0", "trace --frames 1 --speed 0", BAD_USAGE, "--speed: “0”" },
  { "speed-limit", "trace --frames 1 --speed 65", BAD_USAGE, "from 1 to 64" },
  { "six-ways", "trace --frames 1 --ways 6", BAD_USAGE, "--ways: The ways must be 8 or 4" },
  { "short-ball", "trace --frames 1 --ball 1,2", BAD_USAGE, "--ball: “1,2”" },
  { "direction-9", "trace --frames 1 --ball 1,2,9", BAD_USAGE, "--ball: “9” is not a direction" },
  { "four-way-direction-5", "trace --frames 1 --ways 4 --ball 1,2,5", BAD_USAGE, "use 1 to 4" },
  { "four-way-diagonal", "trace --frames 1 --ways 4 --ball 1,2,left-up", BAD_USAGE, "no diagonals" },
  { "unknown-simulation", "trace --frames 1 --sim pinball", BAD_USAGE, "“pinball”" },
  { "hold-for-balls", "trace --frames 1 --hold U:1-2", BAD_USAGE, "--hold is for --sim ship|asteroid" },
  { "seed-for-the-ship", "trace --frames 1 --sim ship --seed 2", BAD_USAGE, "--seed is for --sim asteroid" },
  { "speed-for-the-ship", "trace --frames 1 --sim ship --speed 2", BAD_USAGE, "--speed is for --sim bounce" },
  { "fates-of-a-flight", "fates --sim asteroid", BAD_USAGE, "Only balls in a maze have fates" },
  { "unknown-button", "trace --frames 1 --sim ship --hold U:1-2,X:3", BAD_USAGE, "“X:3”: Expected a button" },
  { "backward-hold", "trace --frames 1 --sim ship --hold U:5-2", BAD_USAGE, "ends before it begins" },
  { "hold-limit", "trace --frames 1 --sim ship --hold U:1-10000001", BAD_USAGE, "from 1 to 10000000" },
  { "negative-seed", "trace --frames 1 --sim asteroid --seed -1", BAD_USAGE, "--seed: “-1”" },
  { "unknown-example", "trace --frames 1 --example x", BAD_USAGE, "use one of: six-balls, " },
  { "file-and-example", "trace bad.carom --frames 1 --example tunnel", BAD_USAGE, "not both" },
  { "two-files", "maze a b", BAD_USAGE, "Only one file" },
  { "no-maze", "maze", BAD_USAGE, "Name the maze" },
  { "no-output", "save", BAD_USAGE, "with -o" },
  { "unknown-picture-format", "render --frame 1 -o a.jpg", BAD_USAGE, ".png, .svg or .pdf" },
  { "render-limit", "render --frame 10000001 -o a.png", BAD_USAGE, "to 10000000" },
  { "gif-without-frames", "render -o a.gif", BAD_USAGE, "as in --frames 0-600" },
  { "gif-of-one-number", "render --frames 60 -o a.gif", BAD_USAGE, "as in --frames 0-600" },
  { "gif-backwards", "render --frames 9-2 -o a.gif", BAD_USAGE, "last frame comes before the first" },
  { "gif-frame-limit", "render --frames 9999999-10000001 -o a.gif", BAD_USAGE, "to 10000000" },
  { "gif-length-limit", "render --frames 5-606 --rate 1 -o a.gif", BAD_USAGE, "at most 10 minutes, which is 600 frames" },
  { "gif-rate-of-0", "render --frames 0-1 --rate 0 -o a.gif", BAD_USAGE, "--rate: “0”" },
  { "gif-of-a-figure", "render --frames 0-1 --figure-alone -o a.gif", BAD_USAGE, "A figure has no frames" },
  { "gif-to-nowhere", "render --frames 0-1 -o absent/a.gif", BAD_INPUT, "absent" G_DIR_SEPARATOR_S "a.gif" },
  { "frames-of-a-picture", "render --frames 0-9 -o a.png", BAD_USAGE, "ends in .gif" },
  { "game-of-a-flight", "export --format pygame --sim ship -o a.py", BAD_USAGE, "Only balls in a maze can" },
  { "game-in-basic", "export --format basic -o a.py", BAD_USAGE, "no format “basic”" },
  { "game-without-a-file", "export --format pygame", BAD_USAGE, "with -o" },
  { "game-that-hides-pygame", "export --format pygame -o pygame.py", BAD_INPUT, "would import itself" },
  { "render-to-nowhere", "render --frame 1 -o absent/a.png", BAD_INPUT, "absent" G_DIR_SEPARATOR_S "a.png" },
  { "worksheet-without-a-seed", "worksheet -o a.pdf", BAD_USAGE, "--seed" },
  { "topic-not-for-paper", "worksheet --seed 1 -o a.pdf --topics repair", BAD_USAGE, "no topic “repair”" },
  { "no-topics", "worksheet --seed 1 -o a.pdf --topics=", BAD_USAGE, "use some of: mask, " },
  { "key-over-the-key", "worksheet --seed 1 -o a.pdf --key b.pdf --worked-key ./b.pdf", BAD_USAGE, "--worked-key needs" },
  { "feedback-not-a-pdf", "mark . --feedback slips.png", BAD_USAGE, "--feedback needs" },
  { "key-over-the-sheet", "worksheet --seed 1 -o a.pdf --key ./a.pdf", BAD_USAGE, "a file of its own" },
  { "unknown-table-format", "table --format xml", BAD_USAGE, "use csv, basic or c" },
  { "table-of-six-ways", "table --ways 6", BAD_USAGE, "--ways: " },
  { "unknown-wall", "maze dot.pbm --wall red", BAD_USAGE, "--wall: “red” is not dark, light" },
  { "unknown-symbol", "maze small.txt --wall x", BAD_USAGE, "--wall: No cell holds “x”; the symbols in use are “.”" },
  { "threshold-without-ink", "maze dot.pbm --threshold 9", BAD_USAGE, "with --wall ink" },
  { "threshold-too-high", "maze dot.pbm --wall ink --threshold 91", BAD_USAGE, "--threshold: “91”" },
  { "scale-of-nothing", "maze small.txt --scale 0", BAD_USAGE, "--scale: “0”" },
  { "scale-without-a-maze", "fates --scale 2", BAD_USAGE, "--scale needs a picture or text maze" },
  { "scale-limit", "maze small.txt --scale 1025", BAD_INPUT, "small.txt: The maze is 2x1, so a scale above 1024" },
  { "wall-without-a-maze", "fates --wall dark", BAD_USAGE, "--wall needs a picture" },
  { "unknown-maze-format", "maze small.txt -o maze.jpg", BAD_USAGE, "end in .png or .txt" },

  { "absent-maze", "maze absent.txt", BAD_INPUT, "absent.txt: No such file" },
  { "absent-scene", "trace absent.carom --frames 1", BAD_INPUT, "absent.carom: No such file" },
  { "line-break-in-a-name", "maze 'a\nb'", BAD_INPUT, CAROM_TEST_ON_WINDOWS ? "a b: Invalid" : "a b: No such file" },
  { "name-not-text", "maze caf\xE9", BAD_INPUT, "No such file" },
  { "folder", "maze .", BAD_INPUT, "Is a directory" },
  { "bad-maze", "maze bad.txt", BAD_INPUT, "bad.txt: Line 2, column 3: replace the tab" },
  { "bad-maze-option", "trace --frames 1 --maze bad.txt", BAD_INPUT, "bad.txt: Line 2, column 3" },
  { "control-character", "trace --frames \x1B[1m", BAD_USAGE, "“\uFFFD[1m”" },
  { "bad-scene", "trace bad.carom --frames 1", BAD_INPUT, "bad.carom: [Carom] Version: “one”" },
  { "maze-as-scene", "trace small.txt --frames 1", BAD_INPUT, "small.txt: This is not a Carom scene" },
  { "ball-outside", "trace --frames 1 --maze small.txt", BAD_INPUT, "small.txt: Ball 1 starts at (50, 32), outside the 2x1 maze" },
  { "maze-limit", "maze wide.txt", BAD_INPUT, "wide.txt: The maze is 2049x1, over the limit of 2048x2048" },
  { "bad-table", "table bad.csv", BAD_INPUT, "bad.csv: Line 2, column 3: “9” is not a direction" },
  { "bad-table-option", "fates --table bad.csv", BAD_INPUT, "bad.csv: Line 2, column 3" },
  { "table-of-other-ways", "fates --table four.csv --ways 8", BAD_INPUT, "four.csv: The table is for 4 ways, but --ways is 8" },
  { "absent-folder-for-a-picture", "maze small.txt -o absent/maze.png", BAD_INPUT, "absent" G_DIR_SEPARATOR_S "maze.png" },
  { "absent-folder", "save -o absent/scene.carom", BAD_INPUT, "absent" G_DIR_SEPARATOR_S "scene.carom" },
  { "save-over-a-folder", "save -o .", BAD_INPUT, CAROM_TEST_ON_WINDOWS ? "Permission denied" : "Is a directory" },
};
/* clang-format on */

static void
assert_one_line (const char *message, const char *part)
{
  g_assert_true (g_str_has_prefix (message, "carom-cli: "));
  g_assert_cmpstr (strchr (message, '\n'), ==, "\n");
  carom_assert_contains (message, part);
}

static void
assert_refused (const char *arguments, int status, const char *message)
{
  g_auto (CaromOutcome) outcome = carom_cli_run (arguments);

  assert_one_line (outcome.err, message);
  g_assert_cmpstr (outcome.out, ==, "");
  g_assert_cmpint (outcome.status, ==, status);
}

static void
test_refusal (gconstpointer data)
{
  const Case *expected = data;
  g_autofree char *wide = g_strnfill (2049, '#');

  if (!g_utf8_validate (expected->arguments, -1, NULL) &&
      carom_test_skip_on_windows ("On Windows, arguments are always text"))
    return;

  carom_test_put ("small.txt", "..\n");
  carom_test_put ("wide.txt", wide);
  carom_test_put ("bad.txt", "####\n#.\t#\n");
  carom_test_put ("dot.pbm", "P1 1 1 1\n");
  carom_test_put ("bad.carom", "[Carom]\nVersion=one\n");
  carom_test_put ("bad.csv", "mask,1,2,3,4,5,6,7,8\n3,5,9\n");
  carom_test_put ("four.csv", "mask,1,2,3,4\n");
  assert_refused (expected->arguments, expected->status, expected->message);
}

static void
test_ball_limit (void)
{
  g_autoptr (GString) arguments = g_string_new ("trace --frames 1");

  if (carom_test_skip_on_windows ("Windows allows no command line so long"))
    return;

  for (int i = 0; i < 10001; i++)
    g_string_append (arguments, " --ball=1,1,1");
  assert_refused (arguments->str, BAD_INPUT, "over the limit of 10000");
}

static void
test_file_limit (void)
{
  g_autoptr (GFile) file = carom_test_file_new ("huge.txt");
  g_autoptr (GFileOutputStream) stream = g_file_create (file, G_FILE_CREATE_NONE, NULL, NULL);

  g_assert_true (g_seekable_truncate (G_SEEKABLE (stream), (64 << 20) + 1, NULL, NULL));
  assert_refused ("maze huge.txt", BAD_INPUT, "huge.txt: The file is over the limit of 64 MiB");
}

static void
put_repeated (const char *name, const char *start, const char *line, guint times)
{
  g_autoptr (GString) text = g_string_new (start);

  for (guint i = 0; i < times; i++)
    g_string_append (text, line);
  carom_test_put (name, text->str);
}

static void
test_table_limit (void)
{
  g_autofree char *table = carom_cli_get_output ("table --complete");

  put_repeated ("junk.csv", table, "lorem ipsum, dolor\n", 60000);
  assert_refused ("table junk.csv", BAD_INPUT, "junk.csv: The table is over the limit of 1 MiB");

  put_repeated ("padded.csv", table, ",,,,,,,,\r\n", 1 << 20);
  g_autofree char *padded = carom_cli_get_output ("table padded.csv");
  g_assert_cmpstr (padded, ==, table);
}

static void
test_line_limit (void)
{
  put_repeated ("full.carom", "[Carom]\nVersion=1\nSimulation=ship\n", "#\n", 250000 - 3);
  g_free (carom_cli_get_output ("trace --frames 1 full.carom"));

  put_repeated ("long.carom", "[Carom]\n", "#\n", 250000);
  assert_refused ("trace --frames 1 long.carom", BAD_INPUT, "over the limit of 250000 lines");
}

static void
test_bad_input_leaves_the_output_alone (void)
{
  carom_test_put ("scene.carom", "old");
  assert_refused ("save -o scene.carom --maze absent.txt", BAD_INPUT, "absent.txt");

  g_autofree char *text = carom_test_read ("scene.carom");
  g_assert_cmpstr (text, ==, "old");
}

static void
test_full_disk (gconstpointer arguments)
{
  if (CAROM_TEST_ON_WINDOWS || !g_file_test ("/dev/full", G_FILE_TEST_EXISTS))
    {
      g_test_skip ("There is no /dev/full");
      return;
    }

  g_auto (CaromOutcome) outcome = carom_cli_run_into (arguments, "/dev/full");
  assert_one_line (outcome.err, "Could not write the output: No space left");
  g_assert_cmpint (outcome.status, ==, BAD_INPUT);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/errors/refusal", cases, test_refusal);
  g_test_add_func ("/errors/ball-limit", test_ball_limit);
  g_test_add_func ("/errors/file-limit", test_file_limit);
  g_test_add_func ("/errors/table-limit", test_table_limit);
  g_test_add_func ("/errors/line-limit", test_line_limit);
  g_test_add_func ("/errors/bad-input-leaves-the-output-alone",
                   test_bad_input_leaves_the_output_alone);
  g_test_add_data_func ("/errors/full-disk/short-output", "trace --frames 1", test_full_disk);
  g_test_add_data_func ("/errors/full-disk/long-output", "trace --frames 10000000 --every-frame",
                        test_full_disk);
  return g_test_run ();
}
