/* Answers that are read come back the same from their own file, and earn the same marks. */

#include "core/homework/answers.h"
#include "tests/fuzz/target.h"

#define SEED 7

/* One set for every input, since making it takes far longer than marking. */
static const CaromExercise *
get_exercise (guint question)
{
  static GPtrArray *set;

  if (set == NULL)
    set = carom_homework_make_set (carom_homework_standard (SEED));
  return g_ptr_array_index (set, question);
}

static gboolean
check (const char *text)
{
  GError *error = NULL;
  g_autoptr (CaromAnswers) answers = carom_answers_parse (text, &error);
  if (!carom_fuzz_check_outcome (answers != NULL, &error))
    return FALSE;

  g_autofree char *written = carom_answers_format (answers);
  g_autoptr (CaromAnswers) copy = carom_answers_parse (written, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (copy->name, ==, answers->name);
  g_assert_true (carom_homework_equal (copy->homework, answers->homework));
  for (guint i = 0; i < answers->homework.n_questions; i++)
    {
      const CaromExercise *exercise = get_exercise (i % CAROM_N_STANDARD_QUESTIONS);

      g_assert_cmpstr (copy->typed[i], ==, answers->typed[i]);
      g_assert_true (g_strv_equal ((const char *const *) copy->working[i],
                                   (const char *const *) answers->working[i]));
      g_assert_cmpint (carom_exercise_judge (exercise, copy->typed[i]), ==,
                       carom_exercise_judge (exercise, answers->typed[i]));
    }
  return TRUE;
}

static void
sow (GPtrArray *seeds)
{
  g_autoptr (CaromAnswers) answers = carom_answers_new ("Zoë", G_STRINGIFY (SEED), NULL);

  for (guint i = 0; i < CAROM_N_STANDARD_QUESTIONS; i++)
    {
      g_autofree char *right = carom_exercise_solve (get_exercise (i));

      carom_answers_set (answers, i, right);
    }

  g_autofree char *text = carom_answers_format (answers);
  carom_fuzz_sow_text (seeds, text);
  carom_fuzz_sow_files (seeds, "tests/data/formats", "." CAROM_ANSWERS_EXTENSION);
}

const CaromFuzzTarget carom_fuzz_answers = { "answers", sow, .check_text = check };
