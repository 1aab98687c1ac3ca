#include "tests/support/scripts.h"

#include "core/homework/homework-code.h"

CaromAnswers *
carom_sample_answers (const char *name, CaromHomework homework)
{
  g_autofree char *code = carom_homework_format_code (homework);
  g_autoptr (GPtrArray) set = carom_homework_make_set (homework);
  CaromAnswers *answers = carom_answers_new (name, code, NULL);

  for (guint question = 0; question < set->len; question++)
    {
      g_autofree char *right = carom_exercise_solve (set->pdata[question]);
      g_auto (GStrv) lines = carom_method_solve (set->pdata[question]);

      carom_answers_set (answers, question, right);
      for (guint line = 0; line < carom_homework_count_lines (homework, question); line++)
        carom_answers_set_working (answers, question, line, lines[line]);
    }
  return answers;
}

char *
carom_sample_answers_text (const char *name, guint32 seed, guint question, const char *typed)
{
  g_autoptr (CaromAnswers) answers = carom_sample_answers (name, carom_homework_standard (seed));

  if (typed != NULL)
    carom_answers_set (answers, question, typed);
  return carom_answers_format (answers);
}
