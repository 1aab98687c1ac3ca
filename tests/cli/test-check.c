/* Checking a figure's program from the command line. */

#include "tests/cli/cli.h"

typedef struct
{
  const char *name;
  const char *source; /* Of test.lua, or the command that prints it. */
  const char *arguments;
  int status;
  const char *out;
  const char *err; /* A part of it. */
} Case;

static const Case cases[] = {
  { "lor", "program lor", "check LOR test.lua", 0, "cases=4096 wrong=0\n", "" },
  { "cone", "program cone", "check cone -- test.lua", 0, "cases=57600 wrong=0\n", "" },
  { "triangle", "program triangle", "check triangle test.lua", 0, "cases=65536 wrong=0\n", "" },
  { "cross", "program cross", "check cross test.lua", 0, "cases=65536 wrong=0\n", "" },
  { "short-cut", "program cross-article", "check cross test.lua", 0,
    "cases=65536 wrong=2848 example=0,0,2,0,1,0,3,0\n", "" },
  { "only-where-points-coincide",
    "print(1) if ax == bx and ay == by then return 1 end return (by-ay) * (px-ax) - (py-ay) * (bx-ax)",
    "check lor test.lua", 0, "cases=4096 wrong=256 example=0,0,0,0,1,0\n", "" },
  { "does-not-compile", "\nreturn ax != bx", "check cross test.lua", 1, "", "test.lua: line 2: " },
  { "fails", "a = 1\nreturn a // (px - 2)", "check lor test.lua", 1, "",
    "test.lua: case 0,0,0,0,2,0: line 2: " },
  { "wrong-type", "\n\nreturn 1", "check cross test.lua", 1, "",
    "case 0,0,0,0,0,0,0,0: line 3: The program must return true or false" },
  { "never-ends", "while true do end", "check cone test.lua", 1, "", "instructions" },
  { "missing", "", "check cross absent.lua", 1, "", "absent.lua" },
  { "no-file", "", "check cross", 2, "", "Name a figure" },
  { "two-files", "", "check cross test.lua test.lua", 2, "", "Name a figure" },
  { "inexact-figure", "program map", "check map test.lua", 2, "", "lor, cone, triangle, cross" },
  { "unknown-figure", "", "check circle test.lua", 2, "", "“circle”" },
};

static void
test_case (gconstpointer data)
{
  const Case *wanted = data;
  g_autofree char *built_in =
      g_str_has_prefix (wanted->source, "program ") ? carom_cli_get_output (wanted->source) : NULL;

  carom_test_put ("test.lua", built_in != NULL ? built_in : wanted->source);

  g_auto (CaromOutcome) outcome = carom_cli_run (wanted->arguments);

  carom_assert_contains (outcome.err, wanted->err);
  g_assert_cmpint (*outcome.err != '\0', ==, wanted->status != 0);
  g_assert_cmpint (outcome.status, ==, wanted->status);
  g_assert_cmpstr (outcome.out, ==, wanted->out);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/check", cases, test_case);
  return g_test_run ();
}
