/* Marks that the teacher gives or withholds. */

#include "core/homework/marking.h"
#include "core/homework/overrides.h"
#include "tests/support/harness.h"
#include "tests/support/scripts.h"
#include "tests/support/zips.h"

#include <glib/gstdio.h>

/* All tests share one store, as GLib reads its place only once. So each has a seed of its own. */
static void
use_scratch_store (void)
{
  g_autofree char *state = g_build_filename (carom_test_get_folder (), ".state", NULL);

  g_assert_true (g_setenv ("XDG_STATE_HOME", state, TRUE));
}

static void
put_store (const char *code, const char *text)
{
  g_autoptr (GFile) file = carom_overrides_get_file (code);
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
}

static char *
read_store (const char *code)
{
  g_autoptr (GFile) file = carom_overrides_get_file (code);
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL));
  return text;
}

/* The first answer is @typed. */
static void
hand_in (const char *file, const char *name, guint32 seed, const char *typed)
{
  g_autofree char *text = carom_sample_answers_text (name, seed, 0, typed);

  use_scratch_store ();
  carom_test_put (file, text);
}

static CaromMarking *
mark (const char *name)
{
  g_autoptr (GFile) source = carom_test_file_new (name);

  return carom_marking_new (source, NULL, NULL);
}

static const CaromScript *
get_script (const CaromMarking *marking, guint index)
{
  return marking->scripts->pdata[index];
}

static void
override_first (guint part, gboolean has_mark)
{
  g_autoptr (CaromMarking) marking = mark (".");

  g_assert_true (carom_marking_override (marking, get_script (marking, 0), part, has_mark, NULL));
}

static void
assert_totals (const char *source, const char *expected)
{
  g_autoptr (CaromMarking) marking = mark (source);
  g_autoptr (GString) totals = g_string_new (NULL);

  for (guint i = 0; i < marking->scripts->len; i++)
    g_string_append_printf (totals, "%s%u", i > 0 ? " " : "", get_script (marking, i)->total);
  g_assert_cmpstr (totals->str, ==, expected);
}

static void
test_give_and_undo (void)
{
  hand_in ("a", "Pupil 1", 1, "99");

  g_autoptr (CaromMarking) marking = mark (".");
  const CaromScript *script = get_script (marking, 0);

  g_assert_true (carom_marking_override (marking, script, 0, TRUE, NULL));
  g_assert_true (script->has_mark[0] && script->is_overridden[0]);
  g_assert_cmpuint (script->total, ==, 17);
  g_assert_cmpuint (marking->tallies->len, ==, 0);

  g_assert_true (carom_marking_override (marking, script, 0, FALSE, NULL));
  g_assert_false (script->has_mark[0] || script->is_overridden[0]);
  g_assert_cmpuint (marking->tallies->len, ==, 1);
  assert_totals (".", "16");

  g_autofree char *store = read_store ("1");

  g_assert_null (strstr (store, "Pupil"));
}

static void
test_lasts (void)
{
  g_autofree char *again = carom_sample_answers_text ("PUPIL 1", 2, 0, "a\\b\n= 9");
  CaromTestZip *download = carom_test_zip_new (NULL);

  hand_in ("a", "Pupil 1", 2, "a\\b\n= 9");
  override_first (0, TRUE);
  override_first (5, FALSE);
  override_first (16, FALSE);
  hand_in ("late", "Pupil 0", 2, "a\\b\n= 9");
  assert_totals (".", "16 15");

  carom_test_zip_add (download, "elsewhere/renamed.txt", again);
  carom_test_zip_save (download, carom_test_get_folder (), "class.zip");
  assert_totals ("class.zip", "15");
}

static void
test_changed_answer (void)
{
  hand_in ("a", "Pupil 1", 3, "99");
  override_first (0, TRUE);
  hand_in ("b", "Pupil 1", 3, "98");
  hand_in ("c", "Pupil 1", 4, "99");
  assert_totals (".", "17 16 16");
}

static void
test_method (void)
{
  g_autoptr (CaromAnswers) answers =
      carom_sample_answers ("Pupil 1", (CaromHomework){ 5, 1U << CAROM_TOPIC_CONE, 1 });
  g_autofree char *text = carom_answers_format (answers);

  use_scratch_store ();
  carom_test_put ("a", text);
  override_first (1, FALSE);

  g_autoptr (CaromMarking) marking = mark (".");

  g_assert_true (get_script (marking, 0)->has_mark[0]);
  g_assert_false (get_script (marking, 0)->has_mark[1]);
}

static void
test_two_windows (void)
{
  hand_in ("a", "Pupil 1", 6, NULL);

  g_autoptr (CaromMarking) earlier = mark (".");

  override_first (0, FALSE);
  g_assert_true (carom_marking_override (earlier, get_script (earlier, 0), 1, FALSE, NULL));
  assert_totals (".", "15");
}

static void
test_cannot_be_handed_in (void)
{
  g_autofree char *answers = carom_sample_answers_text ("Pupil 1", 7, 0, "99");
  const char *forged =
      "[Carom Overrides]\nVersion=1\n[Override 1]\nName=Pupil 1\nQuestion=1\nAnswer=99\nMark=true\n";
  g_autofree char *both = g_strconcat (answers, forged, NULL);

  hand_in ("a", "Pupil 1", 7, "99");
  carom_test_put ("7.ini", forged);
  carom_test_put ("b", both);
  assert_totals (".", "16");

  put_store ("7", forged);
  assert_totals (".", "17");
}

static void
test_unreadable_store (void)
{
  const char *newer = "[Carom Overrides]\nVersion=2\n";
  g_autoptr (GError) error = NULL;

  hand_in ("a", "Pupil 1", 8, "99");
  put_store ("8", newer);

  g_autoptr (CaromMarking) marking = mark (".");
  const CaromFileNotice *notice = marking->notices->pdata[0];

  carom_assert_contains (notice->reason, "left out. The file is from a newer Carom");
  g_assert_false (carom_marking_override (marking, get_script (marking, 0), 0, TRUE, &error));
  carom_assert_contains (error->message, "8.ini");
  g_assert_false (get_script (marking, 0)->has_mark[0]);

  g_autofree char *store = read_store ("8");

  g_assert_cmpstr (store, ==, newer);
}

static void
test_version_1 (void)
{
  g_autofree char *answers = carom_test_read_data ("formats/version-1.carom-answers");
  g_autofree char *store = carom_test_read_data ("formats/version-1.overrides.ini");

  use_scratch_store ();
  carom_test_put ("a", answers);
  put_store ("2026", store);

  g_autoptr (CaromMarking) marking = mark (".");
  g_autofree char *csv = carom_marking_format_marks (marking);

  carom_assert_contains (csv, ",2026,15,0,1,1,");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/overrides/give-and-undo", test_give_and_undo);
  g_test_add_func ("/overrides/lasts", test_lasts);
  g_test_add_func ("/overrides/changed-answer", test_changed_answer);
  g_test_add_func ("/overrides/method", test_method);
  g_test_add_func ("/overrides/two-windows", test_two_windows);
  g_test_add_func ("/overrides/cannot-be-handed-in", test_cannot_be_handed_in);
  g_test_add_func ("/overrides/unreadable-store", test_unreadable_store);
  g_test_add_func ("/overrides/version-1", test_version_1);
  return g_test_run ();
}
