#include "config.h"

#include "tests/cli/cli.h"
#include "tests/support/samples.h"
#include "tests/support/system.h"

#define HEADER "frame,ball,x,y,mask,from,to,event\n"
#define FLOOR "--maze floor.txt "

typedef struct
{
  const char *name;
  const char *arguments;
  const char *output;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "version", "--version", "carom-cli " CAROM_VERSION "\n" },
  { "trace/no-frames", "trace --frames 0", HEADER },
  { "trace/fault-is-a-result", "trace " FLOOR "--ball 1,1,6 --frames 99", HEADER "3,1,4,4,9,6,4,bounce\n" "8,1,9,-1,,4,0,escaped\n" },
  { "trace/last-frame-counts", "trace " FLOOR "--ball 1,1,Right/Down --frames=3", HEADER "3,1,4,4,9,6,4,bounce\n" },
  { "trace/leading-zero-is-decimal", "trace " FLOOR "--ball 00,0,5 --frames 012", HEADER "12,1,12,0,,5,0,escaped\n" },
  { "trace/every-frame", "trace " FLOOR "--ball 0,0,1 --ball 2,2,6 --frames 2 --every-frame", HEADER "1,1,-1,0,,1,0,escaped\n" "1,2,3,3,,6,6,\n" "2,2,4,4,9,6,4,bounce\n" },
  { "trace/every-move-of-a-sweep", "trace " FLOOR "--ball 2,2,6 --speed 3 --sweep --frames 1 --every-frame", HEADER "1,1,3,3,,6,6,\n" "1,1,4,4,9,6,4,bounce\n" "1,1,5,3,,4,4,\n" },
  { "trace/example", "trace --sim bounce --example buried --frames 3", HEADER "3,1,17,7,15,5,0,buried\n" },
  { "fates/without-the-balls", "fates --maze 'café maze.txt'", "loops=0 no-rule=0 buried=0 escaped=0\n" },
  { "fates/open-field", "fates --maze open.txt --ways 4", "loops=0 no-rule=0 buried=0 escaped=12\n" },
  { "trace/table", "trace " FLOOR "--table up.csv --ball 1,1,6 --frames 3", HEADER "3,1,4,4,9,6,3,bounce\n" },
  { "trace/table-brings-its-ways", "trace " FLOOR "--table four.csv --ball 1,1,4 --frames 2", HEADER "2,1,1,3,9,4,2,bounce\n" },
  { "maze/tidies", "maze untidy.txt", "#.#\n#..\n" },
  { "maze/name-with-a-dash", "maze -- -maze.txt", "#\n" },
  { "maze/name-with-a-colon", "maze lesson:1.txt", "#\n" },
  { "maze/name-with-an-accent", "maze 'café maze.txt'", "#\n" },
};
/* clang-format on */

static void
test_output (gconstpointer data)
{
  const Case *expected = data;

  carom_test_put ("floor.txt", CAROM_SAMPLE_FLOOR);
  carom_test_put ("untidy.txt", "\r\n# #\r\n#\r\n\r\n");
  carom_test_put ("open.txt", "...");
  carom_test_put ("up.csv", "9,,,,,,up,,\n");
  carom_test_put ("four.csv", "9,,,,up\n");
  carom_test_put ("-maze.txt", "#");
  if (strstr (expected->name, "colon") != NULL)
    {
      if (carom_test_skip_on_windows ("Windows allows no colon in a name"))
        return;
      carom_test_put ("lesson:1.txt", "#");
    }
  carom_test_put ("café maze.txt", "#");

  g_autofree char *output = carom_cli_get_output (expected->arguments);
  g_assert_cmpstr (output, ==, expected->output);
}

static void
assert_same_output (const char *arguments, const char *other_arguments)
{
  g_autofree char *output = carom_cli_get_output (arguments);
  g_autofree char *other_output = carom_cli_get_output (other_arguments);

  g_assert_cmpstr (output, !=, HEADER);
  g_assert_cmpstr (output, ==, other_output);
}

static void
test_default_scene_is_six_balls (void)
{
  assert_same_output ("trace --frames 300", "trace --frames 300 --example six-balls");
}

static void
test_options_override_a_scene_file (void)
{
  g_free (carom_cli_get_output ("save -o swept:4.carom --speed 4 --sweep"));
  assert_same_output ("trace swept:4.carom --frames 99 --speed 2",
                      "trace --frames 99 --speed 2 --sweep");
  assert_same_output ("trace swept:4.carom --frames 99 --no-sweep", "trace --frames 99 --speed 4");
}

static void
test_saving_again_changes_nothing (void)
{
  g_autofree char *sample = carom_test_read_data ("formats/version-1.carom");

  carom_test_put ("scene.carom", sample);
  g_free (carom_cli_get_output ("save scene.carom -o scene.carom"));

  g_autofree char *saved = carom_test_read ("scene.carom");
  g_assert_cmpstr (saved, ==, strstr (sample, "[Carom]"));
}

static void
test_every_command_has_help (void)
{
  g_autofree char *help = carom_cli_get_output ("--help");
  g_autoptr (GRegex) command_line = g_regex_new ("^  (\\w+)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  carom_assert_contains (help, "\n  trace ");
  carom_assert_contains (help, "\n  save ");
  carom_assert_contains (help, "\n  maze ");
  for (g_regex_match (command_line, help, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *command = g_match_info_fetch (match, 1);
      g_autofree char *arguments = g_strconcat (command, " --help", NULL);
      g_autofree char *usage = g_strconcat ("Usage:\n  carom-cli ", command, NULL);
      g_autofree char *output = carom_cli_get_output (arguments);

      carom_assert_contains (output, usage);
    }
}

/* A linked library leaves its name in the program. */
static void
test_does_not_link_gtk (void)
{
  g_autofree char *path = g_test_build_filename (
      G_TEST_BUILT, "..", "app", CAROM_TEST_ON_WINDOWS ? "carom-cli.exe" : "carom-cli", NULL);
  g_autofree char *program = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (path, &program, &size, NULL));
  for (gsize i = 0; i < size; i++)
    if (program[i] == '\0')
      program[i] = ' ';
  g_assert_nonnull (strstr (program, "libgio-2.0"));
  g_assert_null (strstr (program, "libgtk-4"));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/commands/output", cases, test_output);
  g_test_add_func ("/commands/default-scene-is-six-balls", test_default_scene_is_six_balls);
  g_test_add_func ("/commands/options-override-a-scene-file", test_options_override_a_scene_file);
  g_test_add_func ("/commands/saving-again-changes-nothing", test_saving_again_changes_nothing);
  g_test_add_func ("/commands/every-command-has-help", test_every_command_has_help);
  g_test_add_func ("/commands/does-not-link-gtk", test_does_not_link_gtk);
  return g_test_run ();
}
