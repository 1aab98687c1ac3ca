#include "core/lessons/lesson-course.h"
#include "core/lessons/lesson-file.h"
#include "core/lessons/lesson-history.h"
#include "tests/support/harness.h"

#define N_CHANGES 40

static CaromLessonHistory *
new_history (void)
{
  g_autoptr (CaromLesson) lesson = carom_course_load ("01-four-directions");

  return carom_lesson_history_new (lesson);
}

static void
type (CaromLessonHistory *history, const char *text, guint run)
{
  const CaromLessonPlace place = carom_lesson_history_get_place (history);
  g_autoptr (CaromLesson) lesson = carom_lesson_copy (carom_lesson_history_get_lesson (history));

  carom_lesson_step_set (carom_lesson_edit_step (lesson, place.step), CAROM_LESSON_HINT, text);
  carom_lesson_history_commit (history, lesson, place, run);
}

static const char *
get_hint (CaromLessonHistory *history)
{
  return carom_lesson_get_step (carom_lesson_history_get_lesson (history), 0)
      ->values[CAROM_LESSON_HINT];
}

static void
change_at_random (CaromLessonHistory *history, GRand *rand)
{
  g_autoptr (CaromLesson) lesson = carom_lesson_copy (carom_lesson_history_get_lesson (history));
  const guint index = g_rand_int_range (rand, 0, (int) lesson->steps->len);
  const int kind = g_rand_int_range (rand, 0, 4);
  g_autofree char *text = g_strdup_printf ("%u", g_rand_int (rand));

  carom_lesson_history_set_place (history, (CaromLessonPlace){ index });
  if (kind == 0 && lesson->steps->len > 1)
    g_ptr_array_remove_index (lesson->steps, index);
  else if (kind == 1)
    carom_lesson_move_step (lesson, index, 0);
  else if (kind == 2)
    {
      CaromFrozenScene *scene =
          carom_frozen_scene_ref (carom_lesson_get_step (lesson, index)->scene);

      carom_lesson_insert_step (lesson, 0)->scene = scene;
    }
  else
    carom_lesson_step_set (carom_lesson_edit_step (lesson, index), CAROM_LESSON_TEXT, text);
  carom_lesson_history_commit (history, lesson, (CaromLessonPlace){ 0 }, 0);
}

static void
assert_holds (CaromLessonHistory *history, const char *expected)
{
  g_autofree char *text = carom_lesson_format (carom_lesson_history_get_lesson (history));

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpuint (carom_lesson_history_get_place (history).step, <,
                    carom_lesson_history_get_lesson (history)->steps->len);
}

static void
test_every_change_is_undone (void)
{
  g_autoptr (CaromLessonHistory) history = new_history ();
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1990);

  for (int i = 0; i <= N_CHANGES; i++)
    {
      if (i > 0)
        change_at_random (history, rand);
      g_ptr_array_add (texts, carom_lesson_format (carom_lesson_history_get_lesson (history)));
    }

  for (int i = N_CHANGES - 1; i >= 0; i--)
    {
      g_assert_true (carom_lesson_history_is_modified (history));
      carom_lesson_history_undo (history);
      assert_holds (history, texts->pdata[i]);
    }
  g_assert_false (carom_lesson_history_can_undo (history));
  g_assert_false (carom_lesson_history_is_modified (history));

  for (int i = 1; i <= N_CHANGES; i++)
    {
      carom_lesson_history_redo (history);
      assert_holds (history, texts->pdata[i]);
    }
  g_assert_false (carom_lesson_history_can_redo (history));
}

static void
test_runs (void)
{
  g_autoptr (CaromLessonHistory) history = new_history ();

  type (history, "a", 1);
  type (history, "ab", 1);
  carom_lesson_history_mark_saved (history);
  type (history, "abc", 1);
  type (history, "abcd", 1);
  type (history, "other", 2);

  carom_lesson_history_undo (history);
  g_assert_cmpstr (get_hint (history), ==, "abcd");
  carom_lesson_history_undo (history);
  g_assert_cmpstr (get_hint (history), ==, "ab");
  g_assert_false (carom_lesson_history_is_modified (history));
  carom_lesson_history_undo (history);
  g_assert_false (carom_lesson_history_can_undo (history));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/lesson-history/every-change-is-undone", test_every_change_is_undone);
  g_test_add_func ("/lesson-history/runs", test_runs);
  return g_test_run ();
}
