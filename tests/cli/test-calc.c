#include "tests/cli/cli.h"

typedef struct
{
  const char *name;
  const char *given; /* The arguments, or the standard input of "calc heading -". */
  int status;
  const char *out;
  const char *err; /* A part of its one line, or NULL if it must be empty. */
} Case;

#define RIGHT "degrees=0 radians=0\n"
#define LEFT "degrees=180 radians=3.141592653589793\n"

static const Case commands[] = {
  { "map", "map 0 1 3 0 -1", 0, "value=-1/3 double=-0.3333333333333333 fixed=-0.333251953125\n" },
  { "empty-range", "map 4 5 4 0 1", 0, "value=undefined double=undefined fixed=undefined\n" },
  { "no-minus-zero", "map 1 1 0 -0 1", 0, "value=0 double=0 fixed=0\n" },
  { "doubles-err", "lor 0 0 0.1 0.3 0.3 0.9", 0, "sign=0 determinant=0 double=-1 fixed=0\n" },
  { "fixed-overflows", "LOR 0 0 -1e3 0 0 1e3", 0,
    "sign=1 determinant=1000000 double=1 fixed=overflow\n" },
  { "up", "heading 0 0 -0 -.5", 0, "degrees=270 radians=4.71238898038469\n" },
  { "almost-a-turn", "heading 0 0 1 -1e-300", 0,
    "degrees=359.99999999999994 radians=6.283185307179585\n" },
  { "no-heading", "heading 1 1 1 1", 0, "degrees=undefined radians=undefined\n" },
  { "offset", "offset -- 0 0 -1 0 2.5 90", 0, "x=0 y=-2.5\n" },
  { "no-offset", "offset 0 0 0 0 1 90", 0, "x=undefined y=undefined\n" },
  { "huge-offset", "offset 0 0 1 0 1000000000e300 0", 0, "x=overflow y=0\n" },
  { "cone", "cone 2 5 8 2 8 8 7 5", 0, "result=inside signs=-1,1\n" },
  { "triangle", "triangle 0 0 8 0 0 8 4 -1", 0, "result=outside signs=1,-1,-1 article=false\n" },
  { "touch", "cross 0 0 8 0 4 0 4 3", 0, "result=touch signs=0,-1,-1,1 article=true x=4 y=0\n" },
  { "overlap", "cross 8 3 2 6 4 5 10 2", 0,
    "result=overlap signs=0,0,0,0 article=false x1=4 y1=5 x2=8 y2=3\n" },
  { "points", "heading (1, 1) (–2, 1)", 0, LEFT },
  { "thirds", "lor 0 0 1 ⅓ 3 2-1", 0, "sign=0 determinant=0 double=0 fixed=-1\n" },
  { "pi", "offset 0 0 1 0 10px pi/2", 0, "x=0 y=10\n" },
  { "angle-out-of-place", "offset 0 0 1 0 90° 10", 1, "", "radius: “90°” is not a number" },
  { "decimal-comma", "heading 0 0 1,5", 1, "", "is not a clear list of numbers" },
  { "bad-number", "heading 0 0 -1x 1", 1, "", "px: “-1x” is not a number" },
  { "past-a-limit", "heading 0 0 1 1e999", 1, "", "limit of 300" },
  { "no-figure", "", 2, "", "Name a figure" },
  { "unknown-figure", "circle 1", 2, "", "“circle”" },
  { "too-few", "heading 1 2 3", 2, "", "4 numbers (ox oy px py), not 3" },
  { "numbers-and-a-dash", "heading - 1", 2, "", "not 2" },
  { "unknown-option", "heading 0 0 1 1 --exact", 2, "", "--exact" },
};

static const Case inputs[] = {
  { "empty", "", 0, "" },
  { "no-last-line-end", "0 0 1 0\n0 0 -1 0", 0, RIGHT LEFT },
  { "from-windows",
    "\xEF\xBB\xBF"
    "0\t0\t1\t0\r\n\r\n \r\n0 0 −1 0\r\n",
    0, RIGHT LEFT },
  { "bad-number", "0 0 1 0\r\n\r\n0 O 1 0\r\n0 0 1 0\r\n", 1, RIGHT,
    "Standard input, line 3: oy: “O” is not a number" },
  { "too-many", "0 0 1 0\r\r0 0 1 0 0\r", 1, RIGHT, "line 3: “heading” takes 4 numbers" },
  { "not-utf-8", "\n0 0 1 0\xff\n", 1, "", "line 2: This is not UTF-8" },
};

static void
assert_outcome (const CaromOutcome *outcome, const Case *test)
{
  g_assert_cmpstr (outcome->out, ==, test->out);
  g_assert_cmpint (outcome->status, ==, test->status);
  if (test->err == NULL)
    g_assert_cmpstr (outcome->err, ==, "");
  else
    {
      carom_assert_contains (outcome->err, test->err);
      g_assert_cmpstr (strchr (outcome->err, '\n'), ==, "\n");
    }
}

static void
test_command (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *arguments = g_strconcat ("calc ", test->given, NULL);
  g_auto (CaromOutcome) outcome = carom_cli_run (arguments);

  assert_outcome (&outcome, test);
}

static void
test_input (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "..", "app", "carom-cli", NULL);
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                            G_SUBPROCESS_FLAGS_STDERR_PIPE,
                        NULL, program, "calc", "heading", "-", NULL);
  g_auto (CaromOutcome) outcome = { 0 };

  g_assert_true (
      g_subprocess_communicate_utf8 (process, test->given, NULL, &outcome.out, &outcome.err, NULL));
  outcome.status = g_subprocess_get_exit_status (process);
  assert_outcome (&outcome, test);
}

/* A row is the arguments, a tab, and pairs that the answer must include. */
static void
check_row (const char *line)
{
  g_auto (GStrv) row = g_strsplit (line, "\t", -1);
  g_assert_cmpuint (g_strv_length (row), ==, 2);

  g_autofree char *arguments = g_strconcat ("calc ", row[0], NULL);
  g_autofree char *output = carom_cli_get_output (arguments);
  g_auto (GStrv) answer = g_strsplit_set (output, " \n", -1);
  g_auto (GStrv) expected = g_strsplit (row[1], " ", -1);
  for (char **pair = expected; *pair != NULL; pair++)
    if (!g_strv_contains ((const char *const *) answer, *pair))
      g_test_fail_printf ("%s gave no %s", arguments, *pair);
}

static void
test_listed_cases (void)
{
  g_autofree char *text = g_strchomp (carom_test_read_data ("cases/geometry.tsv"));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), >, 1);
  for (char **line = lines + 1; *line != NULL; line++)
    check_row (*line);
}

static void
test_help_lists_the_numbers (void)
{
  g_autofree char *help = carom_cli_get_output ("calc lor -1 --help");

  carom_assert_contains (help, "offset    ox oy px py radius degrees\n");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/calc/command", commands, test_command);
  carom_test_add_cases ("/calc/input", inputs, test_input);
  g_test_add_func ("/calc/listed-cases", test_listed_cases);
  g_test_add_func ("/calc/help-lists-the-numbers", test_help_lists_the_numbers);
  return g_test_run ();
}
