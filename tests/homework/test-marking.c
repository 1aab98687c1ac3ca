/* Marking a folder. */

#include "core/homework/marking.h"
#include "tests/support/harness.h"
#include "tests/support/scripts.h"

/* The answer to the first question is @typed, or right if that is NULL. */
static void
hand_in (const char *file, const char *name, guint32 seed, const char *typed)
{
  g_autofree char *text = carom_sample_answers_text (name, seed, 0, typed);

  carom_test_put (file, text);
}

static CaromMarking *
mark (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (carom_test_get_folder ());

  return carom_marking_new (folder, NULL);
}

static void
assert_script (const CaromMarking *marking, guint index, const char *file, guint total)
{
  const CaromScript *script = marking->scripts->pdata[index];

  g_assert_cmpstr (script->file, ==, file);
  g_assert_cmpuint (script->total, ==, total);
}

static void
assert_notice (const CaromMarking *marking, guint index, const char *file, const char *reason)
{
  const CaromFileNotice *notice = marking->notices->pdata[index];

  g_assert_cmpstr (notice->file, ==, file);
  carom_assert_contains (notice->reason, reason);
}

static void
test_marks_and_order (void)
{
  g_autoptr (GFile) inner = carom_test_file_new ("upload");

  g_assert_true (g_file_make_directory (inner, NULL, NULL));
  hand_in ("a.carom-answers", "Pupil 10", 1, NULL);
  hand_in ("b.txt", "pupil 2", 2, "");
  hand_in ("upload/c", "Pupil 3", 3, NULL);

  g_autoptr (CaromMarking) marking = mark ();

  assert_script (marking, 0, "b.txt", 16);
  assert_script (marking, 1, "upload/c", 17);
  assert_script (marking, 2, "a.carom-answers", 17);
  g_assert_cmpuint (carom_marking_count_right (marking, 0), ==, 2);
  g_assert_cmpuint (marking->notices->len + marking->tallies->len, ==, 0);
}

static void
test_damaged_files (void)
{
  g_autofree char *large = g_strnfill (100000, 'x');

  hand_in ("m", "Pupil 1", 1, NULL);
  carom_test_put ("a", "[Carom Homework]\nVersion=1\nName=Pupil 2\n");
  carom_test_put_bytes ("b", "\xff\0", 2);
  carom_test_put ("z", large);
  carom_test_put (".hidden", "");
  carom_test_put ("marks.csv", "");

  g_autoptr (CaromMarking) marking = mark ();

  assert_script (marking, 0, "m", 17);
  g_assert_cmpuint (marking->notices->len, ==, 3);
  assert_notice (marking, 0, "a", "Seed");
  assert_notice (marking, 1, "b", "UTF-8");
  assert_notice (marking, 2, "z", "not an answers file");
}

static void
test_duplicates (void)
{
  hand_in ("p.txt", "Pupil 1", 1, NULL);
  hand_in ("p (2).txt", "Pupil 1", 1, "0");
  hand_in ("p (3).txt", "PUPIL  1", 1, NULL);
  hand_in ("q.txt", "Pupil 1", 2, NULL);

  g_autoptr (CaromMarking) marking = mark ();

  g_assert_cmpuint (marking->scripts->len, ==, 3);
  assert_script (marking, 0, "p.txt", 17);
  assert_script (marking, 1, "p (2).txt", 16);
  g_assert_cmpuint (marking->notices->len, ==, 2);
  assert_notice (marking, 0, "p (2).txt", "both are marked");
  assert_notice (marking, 1, "p (3).txt", "duplicate of “p.txt”");
}

static void
test_commonest_mistakes (void)
{
  hand_in ("a", "Pupil 1", 1, "0");
  hand_in ("b", "Pupil 2", 1, "?");
  hand_in ("c", "Pupil 3", 2, "??");

  g_autoptr (CaromMarking) marking = mark ();
  g_autofree char *csv = carom_marking_format_tallies (marking);

  g_assert_cmpstr (csv, ==, "topic,mistake,count\nmask,\"not understood\",2\nmask,\"wrong\",1\n");
}

static void
test_names_stay_text (void)
{
  hand_in ("@a", "=1+1", 1, NULL);
  hand_in ("b", " -1", 1, NULL);
  hand_in ("c", "Pupil, \"3\";=1", 1, NULL);

  g_autoptr (CaromMarking) marking = mark ();
  g_autofree char *csv = carom_marking_format_marks (marking);

  carom_assert_contains (csv, "\n\"'=1+1\",1,17,");
  carom_assert_contains (csv, ",\"'@a\"\n");
  carom_assert_contains (csv, "\n\"'-1\",");
  carom_assert_contains (csv, "\n\"Pupil, \"\"3\"\";=1\",");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/marking/marks-and-order", test_marks_and_order);
  g_test_add_func ("/marking/damaged-files", test_damaged_files);
  g_test_add_func ("/marking/duplicates", test_duplicates);
  g_test_add_func ("/marking/commonest-mistakes", test_commonest_mistakes);
  g_test_add_func ("/marking/names-stay-text", test_names_stay_text);
  return g_test_run ();
}
