/* What is recorded of a run, and shown beside each line. */

#include "core/programs/sandbox.h"
#include "tests/support/harness.h"

static void
furnish_nothing (lua_State *lua, gpointer host)
{
}

static CaromRecord *
record_run (const char *source)
{
  g_autoptr (CaromProgram) program = carom_program_parse (source, NULL);
  g_autoptr (CaromSandbox) sandbox = carom_sandbox_new (program, furnish_nothing, NULL);
  CaromRecord *record = carom_record_new (program);

  carom_sandbox_reset (sandbox);
  carom_sandbox_run (sandbox, 0, record);
  return record;
}

typedef struct
{
  const char *name;
  const char *source;
  const char *steps; /* Each one's line, and its remarks in brackets. */
} Case;

static const Case cases[] = {
  { "values", "a = 1\nb, c = a / 2, a > 0\nlocal d = 'x'\nreturn a, d",
    "1(a = 1) 2(b = 0.5, c = true) 3(d = \"x\") 4(returns 1, x)" },
  { "a-branch-not-taken", "a = 1\nif a > 1 then\n  a = 5\nend\nb = 2.0",
    "1(a = 1) 2() 5(b = 2.0)" },
  { "a-closing-end", "if true then\n  a = 1\nend\n", "2(a = 1)" },
  { "a-loop", "for i = 1, 2 do\n  n = i * i\nend", "1(i = 1) 2(n = 1) 1(i = 2) 2(n = 4) 1()" },
  { "a-call", "local function twice(n) return 2 * n end\na = twice(4)",
    "1() 2() 1(n = 4) 1(n = 4, returns 8) 2(a = 8)" },
  { "an-upvalue", "local n = 1\nlocal function f()\n  n = n + 1\nend\nf()",
    "1(n = 1) 4() 5() 2() 3(n = 2) 4() 5()" },
  { "print", "print('mask is', 3, {}, print)", "1(mask is 3 {…} function)" },
};

static void
test_case (gconstpointer data)
{
  const Case *wanted = data;
  g_autoptr (CaromRecord) record = record_run (wanted->source);
  g_autoptr (GString) steps = g_string_new (NULL);

  for (guint n = 1; n <= record->steps->len; n++)
    {
      g_autofree char *remarks = carom_record_describe_step (record, n);

      g_string_append_printf (steps, "%s%d(%s)", n > 1 ? " " : "",
                              carom_record_get_line (record, n), remarks);
    }
  g_assert_cmpstr (steps->str, ==, wanted->steps);
}

static void
test_annotations_follow_the_steps (void)
{
  g_autoptr (CaromRecord) record = record_run ("for i = 1, 2 do\n  n = i * i\nend");
  g_autoptr (GPtrArray) early = carom_record_annotate (record, 1);
  g_autoptr (GPtrArray) late = carom_record_annotate (record, 4);

  g_assert_cmpstr (early->pdata[1], ==, "i = 1");
  g_assert_cmpstr (early->pdata[2], ==, NULL);
  g_assert_cmpstr (late->pdata[2], ==, "n = 4");
}

static void
test_only_the_latest_call_is_annotated (void)
{
  g_autoptr (CaromRecord) record = record_run (
      "function sign(n)\n  if n > 0 then return 1 end\n  return -1\nend\na = sign(-5)\nb = sign(5)");
  g_autoptr (GPtrArray) notes = carom_record_annotate (record, record->steps->len);

  g_assert_cmpstr (notes->pdata[2], ==, "returns 1");
  g_assert_cmpstr (notes->pdata[3], ==, NULL);
  g_assert_cmpstr (notes->pdata[5], ==, "a = -1");
}

static void
test_a_failure_after_the_limit_has_its_line (void)
{
  g_autoptr (CaromRecord) record =
      record_run ("for i = 1, 5000 do\n  n = i\nend\nn = n + nil\nn = 0");

  g_assert_true (record->is_cut);
  g_assert_cmpint (record->failed_line, ==, 4);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/record", cases, test_case);
  g_test_add_func ("/record/annotations-follow-the-steps", test_annotations_follow_the_steps);
  g_test_add_func ("/record/a-failure-after-the-limit-has-its-line",
                   test_a_failure_after_the_limit_has_its_line);
  g_test_add_func ("/record/only-the-latest-call-is-annotated",
                   test_only_the_latest_call_is_annotated);
  return g_test_run ();
}
