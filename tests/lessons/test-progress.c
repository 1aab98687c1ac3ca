#include "core/lessons/lesson-file.h"
#include "core/lessons/progress.h"
#include "tests/support/harness.h"

#include <glib/gstdio.h>

static CaromLesson *
load_sample (void)
{
  g_autofree char *text = carom_test_read_data ("formats/version-1.lesson");

  return carom_lesson_parse (text, NULL);
}

/* GLib reads the variable only once, so all tests share the first one's folder. */
static void
start_without_progress (void)
{
  g_assert_true (g_setenv ("XDG_STATE_HOME", carom_test_get_folder (), TRUE));
  g_assert_true (carom_progress_forget_all (NULL));
}

static void
put_records (const char *text)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "carom", NULL);
  g_autofree char *path = g_build_filename (folder, "progress.ini", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* The sample is what the first release stored for the sample lesson, under its digest. */
static void
test_version_1 (void)
{
  g_autofree char *text = carom_test_read_data ("formats/version-1.progress.ini");
  g_autoptr (CaromLesson) lesson = load_sample ();

  start_without_progress ();
  put_records (text);

  g_autoptr (CaromLessonProgress) progress = carom_progress_load (lesson);

  g_assert_cmpuint (progress->record.step, ==, 2);
  g_assert_true (progress->record.is_done[0]);
  g_assert_cmpuint (carom_progress_count_done (&progress->record), ==, 1);
}

static void
test_steps (void)
{
  start_without_progress ();
  put_records ("damaged");
  g_assert_true (carom_progress_save_step ("key", 3, TRUE, NULL));
  g_assert_true (carom_progress_save_step ("key", 0, TRUE, NULL));
  g_assert_true (carom_progress_save_step ("key", 3, FALSE, NULL));
  g_assert_true (carom_progress_save_step ("other", 1, TRUE, NULL));

  CaromProgressRecord record = carom_progress_load_record ("key", 4);

  g_assert_cmpuint (record.step, ==, 3);
  g_assert_true (record.is_done[3]);
  g_assert_cmpuint (carom_progress_count_done (&record), ==, 2);

  /* A later release may have shortened the lesson. */
  record = carom_progress_load_record ("key", 2);
  g_assert_cmpuint (record.step, ==, 0);
  g_assert_cmpuint (carom_progress_count_done (&record), ==, 1);

  g_assert_true (carom_progress_forget_all (NULL));
  g_assert_cmpuint (carom_progress_load_record ("key", 4).step, ==, 0);
}

static void
assert_work (const CaromLesson *lesson, guint step, const char *current, const char *set_aside)
{
  g_autoptr (CaromLessonProgress) progress = carom_progress_load (lesson);

  g_assert_cmpstr (progress->work[step].current, ==, current);
  g_assert_cmpstr (progress->work[step].set_aside, ==, set_aside);
}

static gboolean
save_work (const CaromLesson *lesson, guint step, const char *current, const char *set_aside)
{
  g_autofree char *key = carom_lesson_dup_digest (lesson);

  return carom_progress_save_work (key, step,
                                   &(CaromStepWork){ (char *) current, (char *) set_aside }, NULL);
}

static void
test_work (void)
{
  g_autoptr (CaromLesson) lesson = load_sample ();
  g_autoptr (CaromLesson) changed = carom_lesson_copy (lesson);

  start_without_progress ();
  g_assert_true (save_work (lesson, 1, "two", NULL));
  g_assert_true (save_work (lesson, 2, "three", "earlier"));
  assert_work (lesson, 1, "two", NULL);
  carom_lesson_move_step (changed, 0, 1);
  assert_work (changed, 1, NULL, NULL);

  for (int i = 0; i < 2; i++)
    g_assert_true (save_work (lesson, 1, NULL, NULL));
  assert_work (lesson, 1, NULL, NULL);
  assert_work (lesson, 2, "three", "earlier");
  g_assert_true (carom_progress_forget_all (NULL));
  assert_work (lesson, 2, NULL, NULL);
}

static void
test_work_that_cannot_be_set_aside (void)
{
  g_autoptr (CaromLesson) lesson = load_sample ();
  g_autofree char *key = carom_lesson_dup_digest (lesson);

  start_without_progress ();

  g_autofree char *obstacle =
      g_strdup_printf ("%s/carom/lesson-work/%s-1-set-aside.carom", g_get_user_state_dir (), key);

  g_assert_true (save_work (lesson, 0, "mine", NULL));
  g_assert_no_errno (g_mkdir (obstacle, 0700));
  g_assert_false (save_work (lesson, 0, NULL, "mine"));
  assert_work (lesson, 0, "mine", NULL);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/progress/version-1", test_version_1);
  g_test_add_func ("/progress/steps", test_steps);
  g_test_add_func ("/progress/work", test_work);
  g_test_add_func ("/progress/work-that-cannot-be-set-aside", test_work_that_cannot_be_set_aside);
  return g_test_run ();
}
