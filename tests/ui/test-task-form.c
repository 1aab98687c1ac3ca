/* A teacher writes each kind of task by clicks, tries it as a pupil, saves it and opens it again.
 */

#include "core/exercises/exercise.h"
#include "core/lessons/lesson-file.h"
#include "tests/ui/fixture.h"

#define HEADER "[Carom Lesson]\nVersion=2\nTitle=My Lesson\n[Step 1]\nText=Look.\n"

static void
fill (const char *name, const char *text)
{
  click (name);
  type (text);
}

static gboolean
holds (const char *name, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (find (name))), "text", &text, NULL);
  return g_str_equal (text, expected);
}

static gboolean
is_ticked (const char *name)
{
  return gtk_check_button_get_active (
      GTK_CHECK_BUTTON (gtk_widget_get_ancestor (find (name), GTK_TYPE_CHECK_BUTTON)));
}

/* By the keyboard, since the item may be scrolled out of view. */
static void
pick (const char *name, const char *item)
{
  GtkStringList *items = GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (find (name))));

  click (name);
  press ("Home");
  for (guint i = 0; g_strcmp0 (gtk_string_list_get_string (items, i), item) != 0; i++)
    {
      g_assert_cmpuint (i, <, g_list_model_get_n_items (G_LIST_MODEL (items)));
      press ("Down");
    }
  press ("Return");
}

static void
begin_task (const char *kind)
{
  activate ("lessons.new", NULL);
  click ("Task");
  click (kind);
}

static void
open_for_editing (const Fixture *fixture, GFile *file)
{
  open_file (fixture, file);
  click ("Edit the Lesson");
  click ("Task");
}

/* Leaves the saved lesson open in the editor, as it is read from the file. */
static CaromLesson *
save_and_reopen (const Fixture *fixture)
{
  g_autoptr (GFile) file = make_file (fixture, "own.lesson", NULL);
  const gboolean is_new = !g_file_query_exists (file, NULL);

  press ("ctrl+s");
  if (is_new)
    choose_file (file);
  await (has_title ("My Lesson – Carom"));
  activate ("lessons.close", NULL);
  open_for_editing (fixture, file);
  return carom_lesson_load (file, NULL);
}

static const char *
get_value (const CaromLesson *lesson, CaromLessonKey key)
{
  return carom_lesson_get_step (lesson, 0)->values[key];
}

static void
test_choice (Fixture *fixture, gconstpointer data)
{
  begin_task ("Choice");
  await (shows ("Type the question."));
  fill ("Question", "Which?");
  fill ("Answer 1", "Up; then down");
  fill ("What answer 1 is told", "No: look; again.");
  click ("Answer 1 is right");
  click ("Add a Choice");
  type ("3:4");
  click ("Answer 3 is right");
  await (shows ("The question is ready."));
  assert_fits_and_has_names (fixture);
  press ("Escape");

  click ("Try It");
  click ("Up; then down");
  await (shows ("No: look; again."));
  click ("3:4");
  await (shows ("Correct."));
  click ("Edit the Lesson");

  g_autoptr (CaromLesson) lesson = save_and_reopen (fixture);

  g_assert_cmpstr (get_value (lesson, CAROM_LESSON_ANSWER), ==, "2");
  g_assert_true (holds ("Answer 1", "Up; then down") && holds ("Answer 2", "3:4"));
  g_assert_true (holds ("What answer 1 is told", "No: look; again."));
  g_assert_true (is_ticked ("Answer 2 is right") && !is_ticked ("Answer 1 is right"));
}

static void
test_typed_answer (Fixture *fixture, gconstpointer data)
{
  begin_task ("Typed Answer");
  /* By the keyboard alone, past the other kinds and the tick. */
  press ("Tab Tab Tab");
  enter ("Which way?");
  press ("Tab");
  enter ("Right-up");
  await (shows ("the direction right-up"));
  press ("space");
  enter ("left");
  await (shows ("Tick “left” if it is right"));
  enter (
      "That is back. This reply is long enough to wrap, which must not change the order of Tab.");
  g_assert_true (gtk_widget_has_focus (find ("Remove Answer 2")));
  press ("Escape");

  click ("Try It");
  click ("Your answer");
  enter ("Left");
  await (shows ("That is back."));
  press ("ctrl+a");
  enter ("up and right");
  await (shows ("Correct."));
  click ("Edit the Lesson");

  g_autoptr (CaromLesson) lesson = save_and_reopen (fixture);

  g_assert_cmpstr (get_value (lesson, CAROM_LESSON_ANSWER), ==, "right-up");
  g_assert_true (holds ("Answer 2", "left") && !is_ticked ("Answer 2 is right"));
}

static void
test_goal (Fixture *fixture, gconstpointer data)
{
  begin_task ("Goal");
  pick ("Pupil’s goal", "Make “Bounce” happen");
  await (shows ("already met at the start"));
  pick ("Pupil’s goal", "Make “No rule” happen");
  fill ("Frames", "1");
  await (shows ("has no solution"));
  click ("the table");
  click ("the speed");
  assert_fits_and_has_names (fixture);

  /* A click outside closes the form, also after one of its lists has been open. */
  click_pixel (1, 1);
  await (!shows ("Pupils may change"));
  click ("Edit Solution");
  click ("Draw Walls");
  click_pixel (1, 1);
  await (shows ("The solution does not meet the goal."));

  /* The ball’s first move ends in this block’s corner. */
  click_pixel (6, 7);
  await (shows ("the solution meets it"));

  click ("Try It");
  click ("Check");
  await (shows ("end of frame 1"));
  click ("Edit the Lesson");

  g_autoptr (CaromLesson) lesson = save_and_reopen (fixture);

  g_assert_cmpstr (get_value (lesson, CAROM_LESSON_GOAL), ==, "reach event=no-rule");
  g_assert_cmpstr (get_value (lesson, CAROM_LESSON_FRAMES), ==, "1");
  g_assert_cmpstr (get_value (lesson, CAROM_LESSON_MAY_CHANGE), ==, "maze,balls,sweep,ways");
  g_assert_true (shows ("Make “No rule” happen") && is_ticked ("the maze") &&
                 !is_ticked ("the table"));
}

static void
test_own_condition (Fixture *fixture, gconstpointer data)
{
  begin_task ("Goal");
  pick ("Pupil’s goal", "Make a condition come true");
  await (shows ("Type the number"));
  pick ("What is compared", "New direction");
  pick ("Comparison", "is not");
  pick ("Value", "up");
  click ("And Also");
  press ("Tab Tab");
  type ("7");
  press ("Escape");

  g_autoptr (CaromLesson) lesson = save_and_reopen (fixture);

  g_assert_cmpstr (get_value (lesson, CAROM_LESSON_GOAL), ==, "reach to!=up and x=7");
  g_assert_true (shows ("Make a condition come true") && shows ("is not"));
}

static void
test_figure_goal (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "own.lesson", HEADER "Figure=heading 0 0 3 4\n");

  open_for_editing (fixture, file);
  click ("Goal");
  pick ("Pupil’s goal", "Make the result a given number");
  fill ("Result", "270");
  click ("point O");
  click ("the code");
  click ("point P");
  g_assert_true (is_ticked ("point P") && !shows ("Frames"));
  press ("Escape");

  g_autoptr (CaromLesson) lesson = save_and_reopen (fixture);

  g_assert_cmpstr (get_value (lesson, CAROM_LESSON_GOAL), ==, "figure result=270");
  g_assert_cmpstr (get_value (lesson, CAROM_LESSON_MAY_CHANGE), ==, "px,py");
}

/* The ship has no faults, so its first goal is a condition. */
static void
test_first_goal (Fixture *fixture, gconstpointer data)
{
  begin_task ("Goal");
  await (shows ("Type the number"));
  fill ("Value", "200.5");
  press ("Escape");

  g_autoptr (CaromLesson) lesson = save_and_reopen (fixture);

  g_assert_cmpstr (get_value (lesson, CAROM_LESSON_GOAL), ==, "reach x=200.5");
}

#define BY_HAND "reach NOT (mask=6 || mask=9)"

static void
test_goal_by_hand (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "own.lesson", HEADER "Goal=" BY_HAND "\n");

  open_for_editing (fixture, file);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find ("Goal’s text"))), ==, BY_HAND);
  click ("the maze");
  fill ("Hint", "Look.");
  press ("Escape");

  g_autoptr (CaromLesson) lesson = save_and_reopen (fixture);

  g_assert_cmpstr (get_value (lesson, CAROM_LESSON_GOAL), ==, BY_HAND);
  g_assert_cmpstr (get_value (lesson, CAROM_LESSON_HINT), ==, "Look.");
}

static void
test_practice_and_options (Fixture *fixture, gconstpointer data)
{
  begin_task ("Practice");
  pick ("Topic", carom_topic_get_title (CAROM_TOPIC_PATH));
  press ("Escape");
  click ("Try It");
  await (!shows ("Try It") && shows (carom_topic_get_rule (CAROM_TOPIC_PATH)));
  click ("Edit the Lesson");

  click ("Add Step");
  click ("Options");
  click ("Go on from the pupil’s work in the step before");
  click ("Add a Move: Next Frame");
  click ("Add a Move: Play");
  click ("Add a Move: Next Event");
  click ("Remove Move 2: Play");
  assert_fits_and_has_names (fixture);
  press ("Escape");

  g_autoptr (CaromLesson) lesson = save_and_reopen (fixture);
  const CaromLessonStep *second = carom_lesson_get_step (lesson, 1);

  g_assert_cmpstr (get_value (lesson, CAROM_LESSON_PRACTICE), ==, "path");
  g_assert_cmpstr (second->values[CAROM_LESSON_MOVES], ==, "frame,event");
  g_assert_true (second->continues);
}

static void
test_half_written (Fixture *fixture, gconstpointer data)
{
  begin_task ("Choice");
  fill ("Answer 2", "Yes");
  click ("Goal");
  click ("Choice");
  g_assert_true (holds ("Answer 2", "Yes"));

  press ("ctrl+z");
  find ("Pupil’s goal");
  press ("ctrl+z");
  await (holds ("Answer 1", "Yes"));
  click ("Add a Choice");
  type ("No");
  press ("ctrl+z");
  await (holds ("Answer 2", ""));
  press ("ctrl+y");
  await (holds ("Answer 2", "No"));
  press ("Escape");

  /* Another step can be tried meanwhile. */
  click ("Add Step");
  click ("Try It");
  click ("Previous Step of the Lesson");
  await (shows ("Step 1 is not finished. Type the question."));
  click ("Edit the Lesson");
  click ("Task");
  g_assert_true (holds ("Answer 1", "Yes") && holds ("Answer 2", "No"));
  press ("Escape");
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/task-form/choice", "one-floor", test_choice);
  add_window_test ("/task-form/typed-answer", "one-floor", test_typed_answer);
  add_window_test ("/task-form/goal", "one-floor", test_goal);
  add_window_test ("/task-form/own-condition", "one-floor", test_own_condition);
  add_window_test ("/task-form/figure-goal", "one-floor", test_figure_goal);
  add_window_test ("/task-form/first-goal", "ship", test_first_goal);
  add_window_test ("/task-form/goal-by-hand", "one-floor", test_goal_by_hand);
  add_window_test ("/task-form/practice-and-options", "one-floor", test_practice_and_options);
  add_window_test ("/task-form/half-written", "one-floor", test_half_written);
  return g_test_run ();
}
