#include "core/bounce/edit/edits.h"
#include "core/catalog/scene-file.h"
#include "core/lessons/lesson-course.h"
#include "tests/ui/fixture.h"
#include "ui/common/actions.h"

#include <glib/gstdio.h>

static void
walk_step (const Fixture *fixture, const CaromLessonStep *step)
{
  await (shows (step->values[CAROM_LESSON_TEXT]));
  g_assert_cmpint (carom_action_is_on (G_ACTION_GROUP (fixture->window), "predict"), ==,
                   step->predicts);
  if (carom_lesson_step_has (step, CAROM_LESSON_GOAL))
    {
      activate ("lesson.check", NULL);
      await (shows ("Not yet"));
      activate ("lesson.solution", NULL);
      activate ("lesson.check", NULL);
      await (shows ("Correct."));
    }
  else if (carom_lesson_step_has_solution (step))
    activate ("lesson.solution", NULL);
  assert_fits_and_has_names (fixture);
}

static void
test_course (Fixture *fixture, gconstpointer data)
{
  g_auto (GStrv) names = carom_course_list ();

  activate ("lessons.start", names[0]);
  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (CaromLesson) lesson = carom_course_load (*name);

      for (guint i = 0; i < lesson->steps->len; i++)
        {
          g_test_message ("%s, step %u", *name, i + 1);
          walk_step (fixture, carom_lesson_get_step (lesson, i));
          activate ("lesson.next", NULL);
        }
    }
}

static void
test_questions (Fixture *fixture, gconstpointer data)
{
  click ("Lessons");
  click ("2. Four Probes Make a Number");
  skip_steps (2);
  click ("Your answer");
  enter ("9");
  await (shows ("the floor’s mask"));
  click ("Hint");
  await (shows ("two upper probes"));
  click ("Your answer");
  press ("ctrl+a");
  enter ("0110");
  await (shows ("3 of 8 ✓"));
  g_assert_false (carom_action_is_on (G_ACTION_GROUP (fixture->window), "predict"));

  press ("Next");
  click ("The left wall");
  await (shows ("which would give 3"));
  click ("Close the Lesson");
  await (!shows ("which other wall"));

  click ("Lessons");
  await (shows ("3 of 8") && shows ("0 of 1"));
  click ("2. Four Probes Make a Number");
  click ("The ceiling");
  await (shows ("4 of 8 ✓"));
}

static void
test_typing_at_once (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "05a-breakpoints");
  skip_steps (3);
  await (get_frame (fixture) == 385);
  press ("comma");
  await (get_frame (fixture) == 384);
  enter ("left or down");
  await (shows ("Try again."));
  press ("ctrl+a");
  enter ("down, and to the left");
  await (shows ("Correct."));
  g_assert_false (GTK_IS_TEXT (gtk_window_get_focus (GTK_WINDOW (fixture->window))));

  /* Here the full stop may start the answer. */
  activate ("lessons.start", "08-headings");
  skip_steps (5);
  await (shows ("As a decimal"));
  enter (".3+.2=.6");
  await (shows ("are not equal"));
  press ("ctrl+a BackSpace");
  enter (".6");
  await (shows ("Correct."));
}

static void
test_clicker (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "05-speed");
  press ("F5");
  await (carom_mode_is_presenting (carom_window_get_mode (fixture->window)));
  await (shows ("Why Speed 4 Fails · 1 of"));
  for (guint frame = 1; frame <= 2; frame++)
    {
      press ("Next");
      await (get_frame (fixture) == frame);
    }
  press ("Next");
  await (shows ("· 2 of"));
  g_assert_false (shows ("Answer: 10."));
  press ("Next");
  await (shows ("Answer: 10."));
  press ("Prior");
  await (shows ("· 2 of") && !shows ("Answer: 10."));

  /* Back to the step as it was left, and then as it began. */
  press ("Prior");
  await (shows ("· 1 of") && get_frame (fixture) == 2);
  press ("Prior");
  await (get_frame (fixture) == 0);
  press ("Next");
  await (get_frame (fixture) == 1);
}

static void
test_taking_back_a_solution (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "05-speed");
  skip_steps (3);
  press ("F5");
  await (carom_mode_is_presenting (carom_window_get_mode (fixture->window)));
  set_speed (fixture, 3);
  press ("Next");
  await (shows ("Answer: Speed 7") && get_setup (fixture)->speed == 7 && get_frame (fixture) == 2);
  press ("Prior");
  await (get_setup (fixture)->speed == 3);
  g_assert_true (shows ("4 of") && !shows ("Answer: Speed 7"));
}

static void
test_one_question_at_a_time (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "02-probes");
  skip_steps (2);
  await (shows ("What mask will the ceiling give?"));
  g_assert_false (shows ("Which probes are on it?"));
  click ("Close the Lesson");
  press ("F4");
  await (shows ("Which probes are on it?"));
}

static gboolean
shows_whole_table (void)
{
  GtkWidget *table = find ("Bounce table");

  return gtk_widget_get_height (table) <= gtk_widget_get_height (gtk_widget_get_parent (table));
}

static void
test_table_stays_whole (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "04-outside-corner");
  press ("Next");
  click ("Hint");
  await (shows ("Only one probe") && shows_whole_table ());
  click ("Close the Lesson");
  await (shows ("Breakpoints"));
}

static void
test_asks_about_the_users_own_scene (Fixture *fixture, gconstpointer data)
{
  set_speed (fixture, 3);
  activate ("lessons.start", "04-outside-corner");
  click ("Cancel");
  await (get_front_window () == GTK_WINDOW (fixture->window));
  g_assert_cmpint (get_setup (fixture)->speed, ==, 3);
  g_assert_false (shows ("1 of 8"));

  activate ("lessons.start", "04-outside-corner");
  click ("Discard");
  await (shows ("1 of 8"));
}

static void
reopen (const char *name)
{
  activate ("lessons.close", NULL);
  await (!shows ("All Tools"));
  activate ("lessons.start", name);
}

static void
test_work_stays_with_its_step (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "04-outside-corner");
  set_speed (fixture, 5);
  click ("Next");
  await (shows ("2 of 8") && get_setup (fixture)->speed == 1);
  reopen ("04-outside-corner");
  click ("Previous Step of the Lesson");
  await (get_setup (fixture)->speed == 5 && shows ("your earlier changes"));

  /* Restarting may be a slip of the hand. */
  g_assert_false (shows ("Back to My Work"));
  click ("Restart the Step");
  await (get_setup (fixture)->speed == 1 && !shows ("your earlier changes"));
  click ("Back to My Work");
  await (get_setup (fixture)->speed == 5);
  reopen ("04-outside-corner");
  g_assert_cmpint (get_setup (fixture)->speed, ==, 5);

  click ("Restart the Step");
  reopen ("04-outside-corner");
  g_assert_cmpint (get_setup (fixture)->speed, ==, 1);
  click ("Back to My Work");
  await (get_setup (fixture)->speed == 5);
}

static void
test_solution_spares_the_work (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "05-speed");
  skip_steps (3);
  set_speed (fixture, 3);
  activate ("lesson.solution", NULL);
  await (get_setup (fixture)->speed == 7 && shows ("Back to My Work"));
  assert_fits_and_has_names (fixture);
  reopen ("05-speed");
  g_assert_cmpint (get_setup (fixture)->speed, ==, 3);

  /* Nor does playing with the solution push it out. */
  activate ("lesson.solution", NULL);
  set_speed (fixture, 6);
  click ("Restart the Step");
  activate ("lesson.solution", NULL);
  set_speed (fixture, 8);
  reopen ("05-speed");
  g_assert_cmpint (get_setup (fixture)->speed, ==, 3);
  click ("Back to My Work");
  await (get_setup (fixture)->speed == 8);
}

static void
start_in (CaromWindow *window, const char *name)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "lessons.start", "s", name));
  await_busy_tasks ();
}

static void
turn (CaromWindow *window, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
  await_busy_tasks ();
}

static void
test_two_windows (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "04-outside-corner");
  skip_steps (7);
  set_speed (fixture, 5);

  CaromWindow *window = open_another_window ();
  const Fixture other = { window, carom_pages_get_debugger (carom_window_get_pages (window),
                                                            CAROM_TYPE_BOUNCE) };

  start_in (other.window, "04-outside-corner");
  g_assert_false (carom_mode_is_in_lesson (carom_window_get_mode (other.window)));

  /* Once the first has moved on, the second may take the lesson up. */
  turn (fixture->window, "lesson.next");
  start_in (other.window, "04-outside-corner");
  g_assert_cmpint (get_setup (&other)->speed, ==, 5);
  set_speed (&other, 6);
  turn (fixture->window, "lesson.previous");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (fixture->window)), ==,
                   "Why Speed 4 Fails – Carom");

  gtk_window_close (GTK_WINDOW (other.window));
  await (get_front_window () == GTK_WINDOW (fixture->window));
  activate ("lesson.previous", NULL);
  await (shows ("8 of 8") && get_setup (fixture)->speed == 6);
}

static void
test_back_across_lessons (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "04-outside-corner");
  skip_steps (7);
  set_speed (fixture, 5);
  press ("Next");
  await (has_title ("Why Speed 4 Fails – Carom"));
  press ("Prior");
  await (has_title ("Repair the Outside Corner – Carom") && shows ("8 of 8"));
  g_assert_cmpint (get_setup (fixture)->speed, ==, 5);
}

static void
test_forgetting (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "04-outside-corner");
  set_speed (fixture, 5);
  activate ("lessons.forget", NULL);
  click ("Cancel");
  await (get_front_window () == GTK_WINDOW (fixture->window));
  reopen ("04-outside-corner");
  g_assert_cmpint (get_setup (fixture)->speed, ==, 5);

  activate ("lessons.forget", NULL);
  click ("Forget");
  await (get_front_window () == GTK_WINDOW (fixture->window));
  await (get_setup (fixture)->speed == 1);
  click ("Close the Lesson");
  click ("Lessons");
  click ("5. Repair the Outside Corner");
  await (shows ("1 of 8"));
  g_assert_true (get_setup (fixture)->speed == 1 && !shows ("Back to My Work"));
}

static void
test_rescuing_work (Fixture *fixture, gconstpointer data)
{
  g_autofree char *state = g_build_filename (g_get_user_state_dir (), "carom", NULL);
  g_autofree char *obstacle = g_build_filename (state, "lesson-work", NULL);
  g_autoptr (GFile) blocked = make_file (fixture, "blocked.carom", NULL);
  g_autoptr (GFile) rescued = make_file (fixture, "rescued.carom", NULL);

  g_assert_no_errno (g_mkdir_with_parents (obstacle, 0700));
  g_assert_no_errno (g_rmdir (obstacle));
  g_assert_true (g_file_set_contents (obstacle, "", -1, NULL));
  g_assert_true (g_file_make_directory (blocked, NULL, NULL));

  activate ("lessons.start", "04-outside-corner");
  set_speed (fixture, 5);
  click ("Next");
  click ("Close the Lesson");
  click ("Save");

  g_autoptr (GFile) without_suffix = make_file (fixture, "blocked", NULL);

  choose_file (without_suffix);
  click ("Replace");
  click ("Save As…");
  choose_file (rescued);
  await (!shows ("2 of 8"));
  g_assert_no_errno (g_remove (obstacle));

  g_autoptr (CaromWorkspace) saved = carom_workspace_load (rescued, NULL);

  g_assert_cmpint (carom_scene_get_setup (carom_workspace_get_scene (saved))->speed, ==, 5);
}

static gboolean
shows_some_progress (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_PROGRESS_BAR (widget) &&
         gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (widget)) > 0;
}

static void
test_long_check (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (
      fixture, "long.lesson",
      "[Carom Lesson]\nVersion=1\nTitle=Long\n[Step 1]\nText=Wait.\nGoal=never x>2000\nFrames=10000000\n");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  open_file (fixture, file);
  g_assert_true (carom_edit_scatter (get_scene (fixture), 994, rand, NULL));
  settle ();

  const int height = gtk_widget_get_height (find ("Maze"));

  click ("Check");
  await (search (shows_some_progress, NULL) != NULL);
  g_assert_cmpint (gtk_widget_get_height (find ("Maze")), ==, height);
  click ("Cancel");
  await_busy_tasks ();
  g_assert_false (shows ("Checking") || shows ("Correct") || shows ("Not yet"));
}

static void
test_bad_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "bad.lesson", "[Carom Lesson]\nVersion=1\nTitle=\n");
  const CaromWorkspace *workspace = get_workspace (fixture);

  open_file (fixture, file);
  await (shows ("no [Step 1]"));
  g_assert_true (get_workspace (fixture) == workspace);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/lessons/questions", NULL, test_questions);
  add_window_test ("/lessons/typing-at-once", NULL, test_typing_at_once);
  add_window_test ("/lessons/asks-about-the-users-own-scene", NULL,
                   test_asks_about_the_users_own_scene);
  add_window_test ("/lessons/work-stays-with-its-step", NULL, test_work_stays_with_its_step);
  add_window_test ("/lessons/solution-spares-the-work", NULL, test_solution_spares_the_work);
  add_window_test ("/lessons/back-across-lessons", NULL, test_back_across_lessons);
  add_window_test ("/lessons/two-windows", NULL, test_two_windows);
  add_window_test ("/lessons/forgetting", NULL, test_forgetting);
  add_window_test ("/lessons/rescuing-work", NULL, test_rescuing_work);
  add_window_test ("/lessons/long-check", NULL, test_long_check);
  add_window_test ("/lessons/bad-file", NULL, test_bad_file);
  add_window_test ("/lessons/clicker", NULL, test_clicker);
  add_window_test ("/lessons/taking-back-a-solution", NULL, test_taking_back_a_solution);
  add_window_test ("/lessons/one-question-at-a-time", NULL, test_one_question_at_a_time);
  add_window_test ("/lessons/table-stays-whole", NULL, test_table_stays_whole);
  add_window_test ("/lessons/course", NULL, test_course);
  return g_test_run ();
}
