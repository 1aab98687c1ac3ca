/* A teacher's window. */

#include "app/homework/marks-window.h"
#include "core/base/text.h"
#include "core/homework/answers.h"
#include "tests/ui/fixture.h"

static void
hand_in (const Fixture *fixture, const char *file, const char *name, const char *first_answer)
{
  g_autoptr (CaromAnswers) answers = carom_answers_new (name, "7", NULL);

  carom_answers_set (answers, 0, first_answer);

  g_autofree char *text = carom_answers_format (answers);

  g_object_unref (make_file (fixture, file, text));
}

static void
open_folder (const Fixture *fixture)
{
  g_autoptr (GFile) folder = g_file_new_for_path (fixture->folder);

  click ("Main Menu");
  click ("Homework");
  click ("Mark Homework…");
  click ("Open Folder…");
  choose_file (folder);
}

static void
test_marks_and_export (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "marks.csv", NULL);

  hand_in (fixture, "a.txt", "=1+1", "14");
  hand_in (fixture, "b.txt", "Pupil <b>2", "<i> & ?");
  hand_in (fixture, "b & copy.txt", "Pupil <b>2", "<i> & ?");
  g_object_unref (make_file (fixture, "<torn>.txt", "[Carom Homework]\n"));
  open_folder (fixture);
  await (shows ("2 files marked"));
  assert_window_fits_and_has_names (get_front_window ());
  g_assert_true (shows ("<torn>.txt") && shows ("duplicate of “b.txt”") &&
                 shows ("not understood"));

  click ("=1+1: 1 of 17");
  press ("Down");
  await (shows ("Gave “<i> & ?”; the key has 14"));

  click ("Export Marks…");
  choose_file (file);

  g_autofree char *csv = carom_text_load (file, NULL);

  g_assert_nonnull (strstr (csv, "\n\"'=1+1\",7,1,1,0,"));
}

static void
test_mark_again (Fixture *fixture, gconstpointer data)
{
  open_folder (fixture);
  await (shows ("no answers files"));
  hand_in (fixture, "late.txt", "Pupil 1", "");
  click ("Mark Again");
  find ("Pupil 1: 0 of 17");
  hand_in (fixture, "late.txt", "Pupil 1", "14");
  click ("Mark Again");
  find ("Pupil 1: 1 of 17");
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/marks/marks-and-export", NULL, test_marks_and_export);
  add_window_test ("/marks/mark-again", NULL, test_mark_again);
  return g_test_run ();
}
