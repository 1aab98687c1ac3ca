#include "tests/support/scripts.h"

CaromAnswers *
carom_sample_answers (const char *name, guint32 seed)
{
  g_autofree char *digits = g_strdup_printf ("%u", seed);
  g_autoptr (GPtrArray) set = carom_homework_new (seed);
  CaromAnswers *answers = carom_answers_new (name, digits, NULL);

  for (guint question = 0; question < CAROM_N_QUESTIONS; question++)
    {
      g_autofree char *right = carom_exercise_solve (set->pdata[question]);

      carom_answers_set (answers, question, right);
    }
  return answers;
}

char *
carom_sample_answers_text (const char *name, guint32 seed, guint question, const char *typed)
{
  g_autoptr (CaromAnswers) answers = carom_sample_answers (name, seed);

  if (typed != NULL)
    carom_answers_set (answers, question, typed);
  return carom_answers_format (answers);
}
