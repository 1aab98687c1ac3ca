/* The course and homework in each language of po/LINGUAS. */

#include "core/base/language.h"
#include "core/catalog/scene-file.h"
#include "core/geometry/notation.h"
#include "core/homework/answers.h"
#include "core/lessons/goal.h"
#include "core/lessons/lesson-course.h"
#include "core/lessons/lesson-file.h"
#include "core/lessons/question.h"
#include "core/typed/typed.h"
#include "tests/support/harness.h"
#include "tests/support/system.h"

#include <libintl.h>
#include <locale.h>

#define N_SEEDS 20

static GStrv languages;

static void
speak (const char *language)
{
  g_setenv ("LANGUAGE", language, TRUE);
  carom_language_init ();
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
}

static void
set_up (const char *language)
{
  g_autofree char *build = g_test_build_filename (G_TEST_BUILT, "..", NULL);

  /* gettext heeds LANGUAGE in any locale but C. */
  carom_test_choose_german ();
  g_setenv ("CAROM_BUILD_DIR", build, TRUE);
  speak (language);
}

static guint
count_choices (const CaromLessonStep *step)
{
  g_auto (GStrv) choices = carom_lesson_step_split (step, CAROM_LESSON_CHOICES);

  return g_strv_length (choices);
}

static gboolean
meets_goal (const CaromLessonStep *step, const CaromFrozenScene *scene)
{
  g_autoptr (CaromGoal) goal = carom_goal_new (step, NULL);
  g_autoptr (CaromWorkspace) workspace = carom_frozen_scene_thaw (scene);
  g_autofree char *shortfall = carom_goal_find_shortfall (goal, workspace, NULL);

  return shortfall == NULL;
}

static void
assert_same_wrong_answers (const CaromLessonStep *step, const CaromLessonStep *english)
{
  g_auto (GStrv) pairs = carom_lesson_step_list_wrong_answers (step);
  g_auto (GStrv) english_pairs = carom_lesson_step_list_wrong_answers (english);

  g_assert_cmpuint (g_strv_length (pairs), ==, g_strv_length (english_pairs));
  for (guint i = 0; pairs[i] != NULL; i += 2)
    g_assert_cmpstr (pairs[i], ==, english_pairs[i]);
}

static void
check_step (const CaromLessonStep *step, const CaromLessonStep *english)
{
  g_auto (GStrv) answers = carom_lesson_step_split (english, CAROM_LESSON_ANSWER);
  gboolean is_right = FALSE;

  assert_same_wrong_answers (step, english);
  g_assert_cmpstr (step->values[CAROM_LESSON_TEXT], !=, english->values[CAROM_LESSON_TEXT]);
  g_assert_cmpuint (count_choices (step), ==, count_choices (english));
  if (carom_lesson_step_has (english, CAROM_LESSON_QUESTION))
    {
      carom_lesson_step_mark (step, answers[0], &is_right, NULL);
      g_assert_true (is_right);
    }
  if (carom_lesson_step_has (english, CAROM_LESSON_GOAL))
    {
      g_assert_false (meets_goal (step, english->scene));
      g_assert_true (meets_goal (step, english->solution));
    }
}

static void
test_course (gconstpointer language)
{
  g_auto (GStrv) names = carom_course_list ();

  set_up (language);
  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (CaromLesson) lesson = carom_course_load (*name);

      speak ("en");
      g_autoptr (CaromLesson) english = carom_course_load (*name);
      speak (language);

      /* As a teacher who adapts a lesson saves it. */
      g_autofree char *text = carom_lesson_format (lesson);
      g_autoptr (CaromLesson) copy = carom_lesson_parse (text, NULL);

      g_assert_nonnull (copy);
      for (guint i = 0; i < lesson->steps->len; i++)
        check_step (carom_lesson_get_step (copy, i), carom_lesson_get_step (english, i));
    }
}

static void
check_marked_right (const CaromExercise *exercise, const char *typed, const char *language)
{
  speak (language);
  if (carom_exercise_judge (exercise, typed) != CAROM_MISTAKE_NONE)
    g_error ("“%s” is marked wrong in %s", typed, language);
}

/* The key's answers, as a pupil of @language types them, are right for every teacher. */
static void
test_homework (gconstpointer language)
{
  set_up (language);
  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GPtrArray) set = carom_homework_make_set (carom_homework_standard (seed));

      for (guint i = 0; i < set->len; i++)
        {
          speak ("en");
          g_autofree char *english = carom_exercise_ask (set->pdata[i]);
          speak (language);
          g_autofree char *question = carom_exercise_ask (set->pdata[i]);
          g_autofree char *typed = carom_exercise_solve (set->pdata[i]);

          g_assert_cmpstr (question, !=, english);
          check_marked_right (set->pdata[i], typed, "en");
          for (char **teacher = languages; *teacher != NULL; teacher++)
            check_marked_right (set->pdata[i], typed, *teacher);
        }
    }
}

/* What a practice step offers and shows, its judge can read. */
static void
test_practice (gconstpointer language)
{
  g_autoptr (GPtrArray) set =
      carom_exercises_new (1, 0, (1U << CAROM_N_TOPICS) - 1, CAROM_MAX_PER_TOPIC);

  set_up (language);
  for (guint i = 0; i < set->len; i++)
    {
      g_auto (GStrv) choices = carom_exercise_list_choices (set->pdata[i]);
      g_autofree char *key = carom_exercise_solve (set->pdata[i]);

      check_marked_right (set->pdata[i], key, language);
      for (char **choice = choices; *choice != NULL; choice++)
        g_assert_cmpint (carom_exercise_judge (set->pdata[i], *choice), !=,
                         CAROM_MISTAKE_UNREADABLE);
    }
}

static void
test_pixels (gconstpointer language)
{
  g_autoptr (GPtrArray) set =
      carom_exercises_new (1, 0, 1U << CAROM_TOPIC_PATH | 1U << CAROM_TOPIC_STEP, 1);

  set_up (language);
  for (guint i = 0; i < set->len; i++)
    {
      g_autofree char *key = carom_exercise_solve (set->pdata[i]);
      CaromPixel pixel;

      g_assert_true (carom_typed_read_pixel (key, &pixel));

      g_autofree char *x = g_strdup_printf ("%d", pixel.x);
      g_autofree char *y = g_strdup_printf ("%d", pixel.y);
      g_autofree char *point = carom_format_point (x, y);

      g_assert_cmpstr (key, ==, point);
    }
}

/* The key gives a direction's number too, which would hide an unknown name. */
static void
test_directions (gconstpointer language)
{
  set_up (language);
  for (CaromDirection direction = 1; direction <= CAROM_N_DIRECTIONS; direction++)
    {
      CaromDirection read = CAROM_DIRECTION_NONE;

      carom_typed_read_direction (carom_direction_get_label (direction), CAROM_DIALECT_ANY,
                                  CAROM_EIGHT_WAYS, &read, NULL);
      g_assert_cmpint (read, ==, direction);
    }
}

typedef struct
{
  const char *name, *typed;
  double value;
} Number;

static const Number numbers[] = {
  { "accent", "La máscara es 6", 6 },
  { "minus", "Minus 1,5", -1.5 },
  { "menos", "es menos 1", -1 },
};

static void
test_number (gconstpointer data)
{
  const Number *number = data;
  double value = 0;

  g_assert_true (carom_typed_read_number (number->typed, &value));
  g_assert_cmpfloat (value, ==, number->value);
}

static void
add_for_each_language (const char *prefix, GTestDataFunc test)
{
  for (char **language = languages; *language != NULL; language++)
    {
      g_autofree char *path = g_strjoin ("/", prefix, *language, NULL);

      g_test_add_data_func (path, *language, test);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);

  g_autofree char *linguas = carom_test_read_data ("../../po/LINGUAS");

  languages = g_strsplit (g_strstrip (linguas), "\n", -1);
  add_for_each_language ("/languages/course", test_course);
  add_for_each_language ("/languages/homework", test_homework);
  add_for_each_language ("/languages/practice", test_practice);
  add_for_each_language ("/languages/pixels", test_pixels);
  add_for_each_language ("/languages/directions", test_directions);
  carom_test_add_cases ("/languages/number", numbers, test_number);
  return g_test_run ();
}
