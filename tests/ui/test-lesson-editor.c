/* In the lesson editor, what is on screen is the step, and every change can be undone. */

#include "core/bounce/edit/edits.h"
#include "core/catalog/scene-file.h"
#include "core/lessons/lesson-file.h"
#include "tests/ui/fixture.h"

static gboolean
has_text (const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (find ("Step’s text"))), "text", &text,
                NULL);
  return g_str_equal (text, expected);
}

static CaromLesson *
save (const Fixture *fixture)
{
  g_autoptr (GFile) file = make_file (fixture, "own.lesson", NULL);
  const gboolean is_new = !g_file_query_exists (file, NULL);

  press ("ctrl+s");
  if (is_new)
    choose_file (file);
  await (has_title ("My Lesson – Carom"));
  return carom_lesson_load (file, NULL);
}

static int
get_speed (const CaromFrozenScene *scene)
{
  g_autoptr (CaromWorkspace) workspace = carom_frozen_scene_thaw (scene);

  return carom_scene_get_setup (carom_workspace_get_scene (workspace))->speed;
}

static void
test_writing (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.new", NULL);
  type ("<b>One</b> & so.");
  click ("Add Step");
  await (shows ("2 of 2"));
  type ("Two");
  set_speed (fixture, 2);
  click ("Code");
  click ("Move the Step Earlier");
  await (shows ("1 of 2"));
  assert_fits_and_has_names (fixture);

  g_autoptr (CaromLesson) lesson = save (fixture);
  const CaromLessonStep *first = carom_lesson_get_step (lesson, 0);

  g_assert_cmpstr (first->values[CAROM_LESSON_TEXT], ==, "Two");
  g_assert_cmpstr (first->values[CAROM_LESSON_TAB], ==, "steps");

  click ("Try It");
  await (!shows ("Try It") && get_setup (fixture)->speed == 2);
  activate ("lesson.next", NULL);
  await (shows ("<b>One</b> & so.") && get_setup (fixture)->speed == 1);
}

static void
test_screen_is_the_step (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.new", NULL);
  click ("Draw Walls");
  click_pixel (3, 2);
  go_to_frame (fixture, 2);

  g_autoptr (CaromLesson) lesson = save (fixture);
  g_autoptr (CaromWorkspace) workspace =
      carom_frozen_scene_thaw (carom_lesson_get_step (lesson, 0)->scene);
  CaromScene *scene = carom_workspace_get_scene (workspace);

  g_assert_true (carom_maze_is_wall (carom_scene_get_setup (scene)->maze, 3, 2));
  g_assert_cmpuint (carom_scene_get_place (scene).moment.frame, ==, 2);

  click ("Events");
  await (has_title ("• My Lesson – Carom"));
  press ("ctrl+z");
  await (has_title ("My Lesson – Carom"));
}

static void
test_undoing (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.new", NULL);
  type ("One");
  click ("Add Step");
  type ("Two");
  set_speed (fixture, 2);
  set_speed (fixture, 3);
  click ("Remove the Step");
  await (shows ("1 of 1") && has_text ("One"));

  press ("ctrl+z");
  await (shows ("2 of 2") && has_text ("Two") && get_setup (fixture)->speed == 3);
  press ("ctrl+plus");

  const double scale = get_viewport ()->scale;

  press ("ctrl+z");
  await (get_setup (fixture)->speed == 2);
  g_assert_cmpfloat (get_viewport ()->scale, ==, scale);

  click ("Step’s text");
  press ("ctrl+z ctrl+z");
  await (has_text ("") && get_setup (fixture)->speed == 1);
  press ("ctrl+z ctrl+z");
  await (shows ("1 of 1") && has_text (""));
  press ("ctrl+y ctrl+y ctrl+y ctrl+y ctrl+y");
  await (has_text ("Two") && get_setup (fixture)->speed == 3);
}

static void
test_solution (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.new", NULL);
  click ("Edit Solution");
  set_speed (fixture, 4);
  click ("Edit Solution");
  await (get_setup (fixture)->speed == 1);

  g_autoptr (CaromLesson) solved = save (fixture);

  g_assert_cmpint (get_speed (carom_lesson_get_step (solved, 0)->scene), ==, 1);
  g_assert_cmpint (get_speed (carom_lesson_get_step (solved, 0)->solution), ==, 4);

  activate ("lesson.remove-solution", NULL);

  g_autoptr (CaromLesson) unsolved = save (fixture);

  g_assert_null (carom_lesson_get_step (unsolved, 0)->solution);
}

static void
test_looking_changes_nothing (Fixture *fixture, gconstpointer data)
{
  static const char *const names[] = { "04-outside-corner", "09-cones-and-triangles",
                                       "13-asteroid" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      activate ("lessons.start", names[i]);
      activate ("lessons.edit", NULL);
      for (int step = 0; step < 3; step++)
        {
          activate ("lesson.edit-solution", NULL);
          activate ("lesson.next", NULL);
        }
      settle ();
      click ("Try It");
      find ("Restart the Step");
      g_assert_false (carom_document_is_modified (carom_window_get_document (fixture->window)));
    }
}

static void
test_trying_stands_alone (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "04-outside-corner");
  set_speed (fixture, 5);
  click ("Main Menu");
  click ("Edit the Lesson");
  await (get_setup (fixture)->speed == 1);
  click ("Try It");
  await (get_setup (fixture)->speed == 5);

  /* Undoing gives the course's own words again, but the lesson is still the teacher's. */
  activate ("lessons.edit", NULL);
  set_speed (fixture, 2);
  press ("ctrl+z");
  click ("Try It");
  g_assert_false (gtk_widget_is_sensitive (find ("Previous Step of the Lesson")));
  g_assert_cmpint (get_setup (fixture)->speed, ==, 1);
  set_speed (fixture, 7);

  click ("Edit the Lesson");
  click ("Close the Lesson");
  await (!shows ("Try It"));
  activate ("lessons.start", "04-outside-corner");
  g_assert_cmpint (get_setup (fixture)->speed, ==, 5);
}

static void
test_new_lesson_asks_about_a_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "own.carom", NULL);

  press ("ctrl+s");
  choose_file (file);
  set_speed (fixture, 3);
  activate ("lessons.new", NULL);
  click ("Save");
  await (has_title ("• My Lesson – Carom") && get_setup (fixture)->speed == 3);

  g_autoptr (CaromWorkspace) saved = carom_workspace_load (file, NULL);

  g_assert_cmpint (carom_scene_get_setup (carom_workspace_get_scene (saved))->speed, ==, 3);
}

static void
test_unfinished_lesson_is_not_saved (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "own.lesson", NULL);

  activate ("lessons.new", NULL);
  click ("Task");
  click ("Choice");
  click ("Question");
  type ("Why?");
  press ("Escape ctrl+s");
  choose_file (file);
  await (shows ("Step 1 is not finished. Type at least two choices."));
  g_assert_false (g_file_query_exists (file, NULL));
  click ("Close");
  await (has_title ("• My Lesson – Carom"));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/lesson-editor/writing", "one-floor", test_writing);
  add_window_test ("/lesson-editor/screen-is-the-step", "one-floor", test_screen_is_the_step);
  add_window_test ("/lesson-editor/undoing", "one-floor", test_undoing);
  add_window_test ("/lesson-editor/solution", "one-floor", test_solution);
  add_window_test ("/lesson-editor/looking-changes-nothing", "one-floor",
                   test_looking_changes_nothing);
  add_window_test ("/lesson-editor/trying-stands-alone", "one-floor", test_trying_stands_alone);
  add_window_test ("/lesson-editor/new-lesson-asks-about-a-file", "one-floor",
                   test_new_lesson_asks_about_a_file);
  add_window_test ("/lesson-editor/unfinished-lesson-is-not-saved", "one-floor",
                   test_unfinished_lesson_is_not_saved);
  return g_test_run ();
}
