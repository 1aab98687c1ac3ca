/* Practice, wrong tries, steps that go on from the pupil's own work, and earlier progress. */

#include "core/lessons/lesson-course.h"
#include "core/lessons/progress.h"
#include "tests/ui/fixture.h"
#include "ui/lessons/practice-view.h"

#define HEAD "[Carom Lesson]\nVersion=2\nTitle=Tasks\n"

static void
open_lesson (const Fixture *fixture, const char *text)
{
  g_autoptr (GFile) file = make_file (fixture, "tasks.lesson", text);

  open_file (fixture, file);
  await (shows ("1 of "));
}

static const CaromPractice *
get_practice (void)
{
  return carom_practice_view_get_practice (
      CAROM_PRACTICE_VIEW (find_by_type (CAROM_TYPE_PRACTICE_VIEW)));
}

static void
test_practice (Fixture *fixture, gconstpointer data)
{
  open_lesson (fixture, HEAD "[Step 1]\nText=Try some.\nPractice=mask\n[Step 2]\nText=The end.");
  await (shows ("0 of 3 right in a row") && !shows ("Frame 0"));
  enter ("99");
  await (shows ("Not understood") || shows ("It is not “99”"));
  click ("Solution");
  await (shows ("Answer: "));

  /* The focus goes from the field to Another One, and back. */
  for (int i = 0; i < CAROM_PRACTICE_STREAK; i++)
    {
      g_assert_false (shows ("1 of 2 ✓"));
      press ("Return");
      await (!get_practice ()->is_answered);

      g_autofree char *right = carom_exercise_solve (carom_practice_get_exercise (get_practice ()));

      enter (right);
      await (shows ("is correct."));
    }
  await (shows ("1 of 2 ✓") && shows ("You have got it"));
  assert_fits_and_has_names (fixture);

  press ("c Next");
  await (shows ("The end.") && shows ("Frame 0"));
  press ("c");
  await (get_frame (fixture) > 0);
}

static void
test_practice_by_clicker (Fixture *fixture, gconstpointer data)
{
  open_lesson (fixture, HEAD "[Step 1]\nText=Vote.\nPractice=lor\n[Step 2]\nText=The end.");
  press ("F5 Right");
  await (shows ("Answer: "));
  press ("Left");
  await (!shows ("Answer: "));
  press ("Right Right Right Right Right");
  await (get_practice ()->n_earlier == 2 && shows ("Answer: "));
  press ("Right");
  await (shows ("The end."));
}

static void
test_a_right_answer_changes_the_picture (Fixture *fixture, gconstpointer data)
{
  open_lesson (fixture, HEAD "[Step 1]\nText=Guess.\nExample=one-floor\nQuestion=Which way?\n"
                             "Answer=right-up\nWrongAnswers=up: It keeps going <right> too.\n"
                             "[Step 1 Solution: Place]\nFrame=7\n[Step 2]\nText=The end.");
  click ("Your answer");
  enter ("Up");
  await (shows ("It keeps going <right> too."));
  g_assert_cmpuint (get_frame (fixture), ==, 0);
  press ("ctrl+a");
  enter ("Right-up");
  await (shows ("Correct.") && get_frame (fixture) == 7);

  /* Back at the question, the picture is again the one that it asks about. */
  activate ("lesson.next", NULL);
  activate ("lesson.previous", NULL);
  g_assert_cmpuint (get_frame (fixture), ==, 0);
}

static void
test_an_edit_outdates_a_verdict (Fixture *fixture, gconstpointer data)
{
  open_lesson (fixture, HEAD "[Step 1]\nText=Mend it.\nExample=outside-corner\nGoal=all-loop");
  click ("Check");
  await (shows ("Not yet. 458 starts"));
  go_to_frame (fixture, 2);
  g_assert_true (shows ("Not yet."));
  set_speed (fixture, 2);
  await (shows ("Earlier: 458 starts") && !shows ("Not yet."));
}

static void
turn (const char *action, const Fixture *fixture, int speed)
{
  activate (action, NULL);
  g_assert_cmpint (get_setup (fixture)->speed, ==, speed);
}

static void
test_steps_go_on_from_own_work (Fixture *fixture, gconstpointer data)
{
  open_lesson (fixture,
               HEAD "[Step 1]\nText=One.\nExample=one-floor\n"
                    "[Step 2]\nText=Two.\nContinues=true\n"
                    "[Step 3]\nText=Three.\nContinues=true\nGoal=all-loop\nMayChange=table");
  set_speed (fixture, 2);
  go_to_frame (fixture, 2);
  turn ("lesson.next", fixture, 2);
  g_assert_cmpuint (get_frame (fixture), ==, 0);

  /* This goal would refuse the other speed. */
  turn ("lesson.next", fixture, 1);
  turn ("lesson.previous", fixture, 2);

  /* Until the step has work of its own, it follows the one before. */
  turn ("lesson.previous", fixture, 2);
  set_speed (fixture, 3);
  turn ("lesson.next", fixture, 3);
  set_speed (fixture, 4);
  turn ("lesson.previous", fixture, 3);
  turn ("lesson.next", fixture, 4);

  turn ("lesson.restart", fixture, 1);
  turn ("lesson.previous", fixture, 3);
  turn ("lesson.next", fixture, 1);
  turn ("lesson.resume", fixture, 4);
}

static void
test_work_on_a_solution_is_kept (Fixture *fixture, gconstpointer data)
{
  open_lesson (fixture, HEAD "[Step 1]\nText=One.\nExample=one-floor\n"
                             "[Step 2]\nText=Two.\nContinues=true\nGoal=reach frame=1\n"
                             "[Step 2 Solution: Bounce]\nSpeed=5");
  set_speed (fixture, 2);
  turn ("lesson.next", fixture, 2);
  turn ("lesson.solution", fixture, 5);
  set_speed (fixture, 6);
  turn ("lesson.resume", fixture, 2);
  turn ("lesson.resume", fixture, 6);
  turn ("lesson.previous", fixture, 2);
  turn ("lesson.next", fixture, 6);
}

/* As the first release stored it, when that lesson had four steps and the repair was the third. */
static void
test_earlier_progress (Fixture *fixture, gconstpointer data)
{
  const char *name = "04-outside-corner";
  g_autoptr (CaromLesson) lesson = carom_course_load (name);
  const guint index = carom_lesson_find_slot (lesson, 2);
  const CaromLessonStep *repair = carom_lesson_get_step (lesson, index);
  g_autofree char *place = g_strdup_printf ("%u of %u ✓", index + 1, lesson->steps->len);
  char work[] = "[Carom]\nVersion=1\nSimulation=bounce\n[Bounce]\nSpeed=3\n"
                "[Maze]\nWidth=3\nHeight=1\n0000=#.#\n";

  g_assert_cmpstr (repair->values[CAROM_LESSON_GOAL], ==, "never event=fault");
  g_assert_true (carom_progress_save_step (name, 2, TRUE, NULL));
  g_assert_true (carom_progress_save_work (name, 2, &(CaromStepWork){ work }, NULL));

  activate ("lessons.start", name);
  await (shows (place) && shows (repair->values[CAROM_LESSON_TEXT]));
  g_assert_cmpint (get_setup (fixture)->speed, ==, 3);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/tasks/practice", NULL, test_practice);
  add_window_test ("/tasks/practice-by-clicker", NULL, test_practice_by_clicker);
  add_window_test ("/tasks/a-right-answer-changes-the-picture", NULL,
                   test_a_right_answer_changes_the_picture);
  add_window_test ("/tasks/an-edit-outdates-a-verdict", NULL, test_an_edit_outdates_a_verdict);
  add_window_test ("/tasks/steps-go-on-from-own-work", NULL, test_steps_go_on_from_own_work);
  add_window_test ("/tasks/work-on-a-solution-is-kept", NULL, test_work_on_a_solution_is_kept);
  add_window_test ("/tasks/earlier-progress", NULL, test_earlier_progress);
  return g_test_run ();
}
