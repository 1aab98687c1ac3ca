#include "core/bounce/edit/edits.h"
#include "core/lessons/lesson-course.h"
#include "core/lessons/lesson-file.h"
#include "core/lessons/progress.h"
#include "tests/ui/fixture.h"
#include "ui/common/actions.h"

static void
activate (const Fixture *fixture, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (fixture->window), action, NULL));
}

static void
start (const Fixture *fixture, const char *name)
{
  gtk_widget_activate_action (GTK_WIDGET (fixture->window), "lessons.start", "s", name);
  settle ();
}

static void
start_afresh (const Fixture *fixture, const char *name)
{
  g_assert_true (carom_progress_forget_all (NULL));
  start (fixture, name);
}

static void
set_speed (const Fixture *fixture, int speed)
{
  CaromBounceSetup setup = *get_setup (fixture);

  setup.speed = speed;
  g_assert_true (carom_edit_setup (get_scene (fixture), &setup, NULL));
}

static void
walk_step (const Fixture *fixture, const CaromLessonStep *step)
{
  await (shows (step->values[CAROM_LESSON_TEXT]));
  g_assert_cmpint (carom_action_is_on (G_ACTION_GROUP (fixture->window), "predict"), ==,
                   step->predicts);
  if (carom_lesson_step_has (step, CAROM_LESSON_GOAL))
    {
      activate (fixture, "lesson.check");
      await (shows ("Not yet"));
      activate (fixture, "lesson.solution");
      activate (fixture, "lesson.check");
      await (shows ("Correct."));
    }
  else if (carom_lesson_step_has_task (step))
    activate (fixture, "lesson.solution");
  assert_fits_and_has_names (fixture);
}

static void
test_course (Fixture *fixture, gconstpointer data)
{
  g_auto (GStrv) names = carom_course_list ();

  start_afresh (fixture, names[0]);
  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (CaromLesson) lesson = carom_course_load (*name);

      for (guint i = 0; i < lesson->steps->len; i++)
        {
          g_test_message ("%s, step %u", *name, i + 1);
          walk_step (fixture, carom_lesson_get_step (lesson, i));
          activate (fixture, "lesson.next");
        }
    }
}

static void
test_questions (Fixture *fixture, gconstpointer data)
{
  g_assert_true (carom_progress_forget_all (NULL));
  click ("Lessons");
  click ("2. Four Probes Make a Number");
  click ("Next");
  click ("Your answer");
  enter ("9");
  await (shows ("Not yet"));
  click ("Hint");
  await (shows ("two upper probes"));
  click ("Your answer");
  press ("ctrl+a");
  enter ("6");
  await (shows ("2 of 4 ✓"));
  g_assert_false (carom_action_is_on (G_ACTION_GROUP (fixture->window), "predict"));

  press ("Next");
  click ("The floor");
  await (shows ("Not yet"));
  click ("Close the Lesson");
  await (!shows ("Which wall"));

  click ("Lessons");
  click ("2. Four Probes Make a Number (2 of 4)");
  click ("The right wall");
  await (shows ("3 of 4 ✓"));
}

static void
test_clicker (Fixture *fixture, gconstpointer data)
{
  start_afresh (fixture, "05-speed");
  press ("F5");
  await (gtk_widget_has_css_class (GTK_WIDGET (fixture->window), "presenting"));
  await (shows ("Why Speed 4 Fails · 1 of 4"));
  for (guint frame = 1; frame <= 3; frame++)
    {
      press ("Next");
      await (get_frame (fixture) == frame);
      g_assert_false (shows ("Answer: 15."));
    }
  press ("Next");
  await (shows ("Answer: 15."));
  press ("Next");
  await (shows ("three pixels thick"));

  /* Back to the step as it was left, and then as it began. */
  press ("Prior");
  await (shows ("To go faster") && get_frame (fixture) == 3);
  g_assert_false (shows ("Answer: 15."));
  press ("Prior");
  await (get_frame (fixture) == 0);
  press ("Next");
  await (get_frame (fixture) == 1);
}

static void
test_taking_back_a_solution (Fixture *fixture, gconstpointer data)
{
  start_afresh (fixture, "05-speed");
  press ("Next Next F5");
  await (gtk_widget_has_css_class (GTK_WIDGET (fixture->window), "presenting"));
  g_assert_true (shows ("Sweep"));
  set_speed (fixture, 3);
  press ("Next");
  await (shows ("Answer: 5.") && get_setup (fixture)->speed == 4 && get_frame (fixture) == 7);
  press ("Prior");
  await (get_setup (fixture)->speed == 3);
  g_assert_true (shows ("3 of 4") && !shows ("Answer: 5."));
}

static void
test_one_question_at_a_time (Fixture *fixture, gconstpointer data)
{
  start_afresh (fixture, "02-probes");
  click ("Next");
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
  start_afresh (fixture, "04-outside-corner");
  press ("Next");
  click ("Hint");
  await (shows ("find the ringed cell") && shows_whole_table ());
  click ("Close the Lesson");
  await (shows ("Replay"));
}

static void
test_changes (Fixture *fixture, gconstpointer data)
{
  set_speed (fixture, 3);
  start_afresh (fixture, "04-outside-corner");
  click ("Cancel");
  await (get_front_window () == GTK_WINDOW (fixture->window));
  g_assert_cmpint (get_setup (fixture)->speed, ==, 3);
  g_assert_false (shows ("1 of 4"));

  start (fixture, "04-outside-corner");
  click ("Discard");
  await (shows ("1 of 4"));

  /* A step keeps what was made of it, without a question, until it is restarted. */
  set_speed (fixture, 5);
  click ("Next");
  await (shows ("2 of 4") && get_setup (fixture)->speed == 1);
  click ("Previous Step of the Lesson");
  await (get_setup (fixture)->speed == 5);
  click ("Restart the Step");
  await (get_setup (fixture)->speed == 1);

  /* Off the script, the scene is the user's own again. */
  gtk_widget_activate_action (GTK_WIDGET (fixture->window), "file.example", "s", "tunnel");
  set_speed (fixture, 7);
  click ("Next");
  click ("Discard");
  await (shows ("2 of 4"));
}

static void
write_two_steps (const Fixture *fixture)
{
  activate (fixture, "lessons.new");
  settle ();
  type ("<b>One</b> & so.");
  set_speed (fixture, 2);
  click ("Steps");
  click ("Add View as Step");
  await (shows ("2 of 2"));
  type ("Two");
  click ("Move the Step Earlier");
  await (shows ("1 of 2"));
  assert_fits_and_has_names (fixture);

  click ("Question or Goal");
  click ("Goal");
  type ("reach");
  await (shows ("Goal: "));
  type (" mask=9");
  await (!shows ("Goal: "));
  press ("Escape");
}

static gboolean
starts_with_text (GFile *file, const char *text)
{
  g_autoptr (CaromLesson) lesson = carom_lesson_load (file, NULL);

  return g_str_equal (carom_lesson_get_step (lesson, 0)->values[CAROM_LESSON_TEXT], text);
}

static void
test_writing (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "own.lesson", NULL);

  write_two_steps (fixture);
  gtk_window_close (GTK_WINDOW (fixture->window));
  click ("Cancel");
  await (get_front_window () == GTK_WINDOW (fixture->window));
  click ("Save the Lesson");
  choose_file (file);
  await (g_file_query_exists (file, NULL));

  g_autoptr (CaromLesson) lesson = carom_lesson_load (file, NULL);
  const CaromLessonStep *first = carom_lesson_get_step (lesson, 0);

  g_assert_cmpstr (first->values[CAROM_LESSON_TEXT], ==, "Two");
  g_assert_cmpstr (first->values[CAROM_LESSON_GOAL], ==, "reach mask=9");
  g_assert_cmpstr (first->values[CAROM_LESSON_TAB], ==, "steps");

  click ("Move the Step Later");
  press ("ctrl+s");
  await (starts_with_text (file, "<b>One</b> & so."));
  click ("Move the Step Earlier");
  click ("Save the Lesson");

  click ("Done");
  click ("Close the Lesson");
  open_file (fixture, file);
  await (shows ("1 of 2") && get_setup (fixture)->speed == 2);
  click ("Skip");
  await (shows ("<b>One</b> & so.") && get_setup (fixture)->speed == 1);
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
  add_window_test ("/lessons/changes", "one-floor", test_changes);
  add_window_test ("/lessons/writing", "one-floor", test_writing);
  add_window_test ("/lessons/bad-file", NULL, test_bad_file);
  add_window_test ("/lessons/clicker", NULL, test_clicker);
  add_window_test ("/lessons/taking-back-a-solution", NULL, test_taking_back_a_solution);
  add_window_test ("/lessons/one-question-at-a-time", NULL, test_one_question_at_a_time);
  add_window_test ("/lessons/table-stays-whole", NULL, test_table_stays_whole);
  add_window_test ("/lessons/course", NULL, test_course);
  return g_test_run ();
}
