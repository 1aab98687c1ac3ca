/* Walks every step of the course. */

#include "core/lessons/lesson-course.h"
#include "core/lessons/lesson-file.h"
#include "core/lessons/question.h"
#include "tests/support/harness.h"

static void
walk_question (const CaromLessonStep *step)
{
  g_auto (GStrv) answers = carom_lesson_step_split (step, CAROM_LESSON_ANSWER);
  gboolean is_right = FALSE;

  g_assert_true (carom_lesson_step_mark (step, answers[0], &is_right, NULL));
  g_assert_true (is_right);
  g_assert_true (carom_lesson_step_mark (step, "9876", &is_right, NULL));
  g_assert_false (is_right);

  g_auto (GStrv) choices = carom_lesson_step_split (step, CAROM_LESSON_CHOICES);
  g_auto (GStrv) pairs = carom_lesson_step_list_wrong_answers (step);

  /* Every wrong choice is told what is wrong with it, and so is at least one typed answer. */
  g_assert_cmpuint (g_strv_length (pairs) / 2 + 1, >=, MAX (g_strv_length (choices), 2));
  g_assert_true (carom_lesson_step_has (step, CAROM_LESSON_EXPLANATION));
}

/* It opens with something to wonder about, has each kind of task, and ends with a recap. */
static void
assert_shape (const CaromLesson *lesson)
{
  static const CaromLessonKey tasks[] = { CAROM_LESSON_QUESTION, CAROM_LESSON_PRACTICE,
                                          CAROM_LESSON_GOAL };

  carom_assert_contains (carom_lesson_get_step (lesson, 0)->values[CAROM_LESSON_TEXT], "?");
  for (guint task = 0; task < G_N_ELEMENTS (tasks); task++)
    {
      guint n_steps = 0;

      for (guint i = 0; i < lesson->steps->len; i++)
        n_steps += carom_lesson_step_has (carom_lesson_get_step (lesson, i), tasks[task]);
      g_assert_cmpuint (n_steps, >, 0);
    }
  g_assert_false (
      carom_lesson_step_has_task (carom_lesson_get_step (lesson, lesson->steps->len - 1)));
}

/* A teacher who has only a clicker must see what the text tells the class to watch. */
static void
assert_needs_no_keys (const CaromLessonStep *step)
{
  if (step->solution == NULL &&
      g_regex_match_simple ("\\b(Play|[Ss]tep on)\\b|[Pp]ress (Space|[SCB] )",
                            step->values[CAROM_LESSON_TEXT], 0, 0))
    g_assert_true (carom_lesson_step_has (step, CAROM_LESSON_MOVES));
}

static void
test_lesson (gconstpointer name)
{
  g_autoptr (CaromLesson) lesson = carom_course_load (name);

  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const CaromLessonStep *step = carom_lesson_get_step (lesson, i);

      g_test_message ("Step %u", i + 1);
      g_assert_true (carom_lesson_step_has (step, CAROM_LESSON_TEXT));
      g_assert_cmpint (carom_lesson_step_has (step, CAROM_LESSON_HINT), ==,
                       carom_lesson_step_has_solution (step));
      /* So each slot has one step. */
      g_assert_cmpuint (carom_lesson_get_slot (lesson, i), <, lesson->steps->len);
      g_assert_cmpuint (carom_lesson_find_slot (lesson, carom_lesson_get_slot (lesson, i)), ==, i);
      if (carom_lesson_step_has (step, CAROM_LESSON_QUESTION))
        walk_question (step);
      assert_needs_no_keys (step);
    }
  assert_shape (lesson);

  g_autofree char *text = carom_lesson_format (lesson);
  g_autoptr (CaromLesson) copy = carom_lesson_parse (text, NULL);
  g_autofree char *again = carom_lesson_format (copy);

  g_assert_cmpstr (text, ==, again);
}

static void
test_order (void)
{
  g_autofree char *name = g_strdup ("01-four-directions");
  guint n_lessons = 0;

  for (; name != NULL; n_lessons++)
    {
      g_autoptr (CaromLesson) lesson = carom_course_load (name);
      guint n_steps = 0;
      g_autofree char *title = carom_course_dup_title (name, &n_steps);

      g_assert_cmpstr (title, ==, lesson->title);
      g_assert_cmpuint (n_steps, ==, lesson->steps->len);
      g_free (name);
      name = carom_course_dup_neighbour (lesson, CAROM_FORWARD);
    }
  g_assert_cmpuint (n_lessons, ==, 18);
  g_assert_null (carom_course_load ("14-none"));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);

  g_auto (GStrv) names = carom_course_list ();

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat ("/course/walk/", *name, NULL);

      g_test_add_data_func (path, *name, test_lesson);
    }
  g_test_add_func ("/course/order", test_order);
  return g_test_run ();
}
