/* carom-cli mark. */

#include "tests/cli/cli.h"
#include "tests/support/pdf.h"

static void
hand_in (void)
{
  g_autofree char *text = carom_test_read_data ("formats/version-1.carom-answers");

  carom_test_put ("1.carom-answers", text);
}

static void
test_marks (void)
{
  hand_in ();
  carom_test_put ("2.carom-answers", "");

  g_auto (CaromOutcome) outcome = carom_cli_run ("mark .");

  g_assert_cmpint (outcome.status, ==, 0);
  g_assert_true (g_str_has_prefix (outcome.out, "name,seed,total,q1-mask,q2-mask,q3-look-up,"));
  g_assert_true (g_str_has_suffix (
      outcome.out,
      ",q17-repair,file\n\"Élève 1\",2026,15,1,0,1,1,1,0,1,1,1,1,1,1,1,1,1,1,1,\"1.carom-answers\"\n"));
  carom_assert_contains (outcome.err, "2.carom-answers: This is not an answers file");
}

static void
test_feedback (void)
{
  hand_in ();

  g_autofree char *plain = carom_cli_get_output ("mark .");
  g_autofree char *marks = carom_cli_get_output ("mark . --feedback slips.pdf");
  g_autoptr (GFile) file = carom_test_file_new ("slips.pdf");
  g_autoptr (GBytes) pdf = g_file_load_bytes (file, NULL, NULL, NULL);
  g_auto (GStrv) pages = carom_test_read_pdf (pdf);

  g_assert_cmpstr (marks, ==, plain);
  g_assert_cmpuint (g_strv_length (pages), ==, 1);
  carom_assert_contains (pages[0], "15 of 17");
  carom_assert_contains (pages[0], "bits are reversed");
}

static void
test_mistakes (void)
{
  hand_in ();

  g_autofree char *csv = carom_cli_get_output ("mark --mistakes .");

  g_assert_cmpstr (csv, ==, "topic,mistake,count\nmask,\"bits reversed\",1\n");
}

static void
test_overrides (void)
{
  g_autofree char *overrides = carom_test_read_data ("formats/version-1.overrides.ini");
  g_autoptr (GFile) state = carom_test_file_new (".state");
  g_autoptr (GFile) folder = carom_test_file_new (".state/carom/overrides");

  hand_in ();
  g_assert_true (g_file_make_directory_with_parents (folder, NULL, NULL));
  carom_test_put (".state/carom/overrides/2026.ini", overrides);
  g_assert_true (g_setenv ("XDG_STATE_HOME", g_file_peek_path (state), TRUE));

  g_autofree char *csv = carom_cli_get_output ("mark .");

  carom_assert_contains (csv, ",2026,15,0,1,1,");
  g_unsetenv ("XDG_STATE_HOME");
}

typedef struct
{
  const char *name, *arguments;
  int status;
  const char *message;
} Failure;

static const Failure failures[] = {
  { "no-folder", "mark", 2, "Name the folder" },
  { "missing", "mark nowhere", 1, "nowhere" },
  { "file", "mark notes.txt", 1, "notes.txt: This is neither a folder nor a zip" },
  { "nothing-to-mark", "mark .", 1, "notes.txt: This is not an answers file" },
};

static void
test_failure (gconstpointer data)
{
  const Failure *failure = data;

  carom_test_put ("notes.txt", "Notes");

  g_auto (CaromOutcome) outcome = carom_cli_run (failure->arguments);

  g_assert_cmpint (outcome.status, ==, failure->status);
  g_assert_cmpstr (outcome.out, ==, "");
  g_assert_cmpstr (strchr (outcome.err, '\n'), ==, "\n");
  carom_assert_contains (outcome.err, failure->message);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/mark/marks", test_marks);
  g_test_add_func ("/mark/mistakes", test_mistakes);
  g_test_add_func ("/mark/feedback", test_feedback);
  g_test_add_func ("/mark/overrides", test_overrides);
  carom_test_add_cases ("/mark/failure", failures, test_failure);
  return g_test_run ();
}
