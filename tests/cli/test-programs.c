/* Bouncing by a program from the command line. */

#include "tests/cli/cli.h"

#define HEADER "frame,ball,x,y,mask,from,to,event\n"

static void
put_built_in (const char *name)
{
  g_autofree char *arguments = g_strconcat ("program ", name, NULL);
  g_autofree char *source = carom_cli_get_output (arguments);

  carom_test_put ("rule.lua", source);
}

static void
assert_same_with_program (const char *arguments)
{
  g_autofree char *with_program = g_strconcat (arguments, " --program rule.lua", NULL);
  g_autofree char *wanted = carom_cli_get_output (arguments);
  g_autofree char *output = carom_cli_get_output (with_program);

  g_assert_cmpstr (output, ==, wanted);
}

static void
test_built_in_rules (void)
{
  put_built_in ("eight-way");
  assert_same_with_program ("trace --speed 4 --frames 300 --every-frame");
  assert_same_with_program ("fates --example outside-corner");
  put_built_in ("four-way");
  assert_same_with_program ("trace --example four-way --frames 200");
  assert_same_with_program ("fates --example four-way");
}

static void
test_a_saved_scene_holds_its_program (void)
{
  carom_test_put ("rule.lua", "\uFEFFprint('unseen')\r\ndirection = 0\r\n");
  g_free (carom_cli_get_output ("save --example outside-corner --program rule.lua -o mine.carom"));
  carom_test_put ("rule.lua", "The scene must not need this file.");

  g_autofree char *trace = carom_cli_get_output ("trace mine.carom --frames 3");

  g_assert_cmpstr (trace, ==, HEADER "1,1,6,4,,6,0,no-rule\n");
  g_free (carom_cli_get_output ("render mine.carom --frame 1 -o mine.png"));
}

static void
test_an_error_is_an_event (void)
{
  carom_test_put ("rule.lua", "x = table[9][6] while true do end");

  g_autofree char *trace =
      carom_cli_get_output ("trace --example outside-corner --program rule.lua --frames 3");

  g_assert_cmpstr (trace, ==, HEADER "1,1,6,4,,6,0,error\n");
}

typedef struct
{
  const char *name;
  const char *source;
  const char *arguments;
  int status;
  const char *message;
} Refusal;

static const Refusal refusals[] = {
  { "does-not-compile", "x = 1\nx += 1", "trace --frames 1 --program rule.lua", 1,
    "rule.lua: line 2: Lua has no +=" },
  { "fails-from-a-start", "\nx = nothing + 1", "fates --example outside-corner --program rule.lua",
    1, "start 2,2,left, the program fails at line 2: “nothing” has no value" },
  { "missing", "", "fates --program absent.lua", 1, "absent.lua" },
  { "not-for-a-ship", "", "trace --sim ship --frames 1 --program rule.lua", 2, "--program is for" },
  { "no-such-program", "", "program nine-way", 2, "eight-way" },
};

static void
test_refusal (gconstpointer data)
{
  const Refusal *refusal = data;

  carom_test_put ("rule.lua", refusal->source);

  g_auto (CaromOutcome) outcome = carom_cli_run (refusal->arguments);

  g_assert_cmpint (outcome.status, ==, refusal->status);
  g_assert_cmpstr (outcome.out, ==, "");
  carom_assert_contains (outcome.err, refusal->message);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/programs/built-in-rules", test_built_in_rules);
  g_test_add_func ("/programs/a-saved-scene-holds-its-program",
                   test_a_saved_scene_holds_its_program);
  g_test_add_func ("/programs/an-error-is-an-event", test_an_error_is_an_event);
  carom_test_add_cases ("/programs/refusal", refusals, test_refusal);
  return g_test_run ();
}
