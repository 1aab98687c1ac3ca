#include "core/homework/script.h"

#include "core/homework/homework-code.h"

char *
carom_name_to_key (const char *name)
{
  g_autofree char *normal = g_utf8_normalize (name, -1, G_NORMALIZE_ALL);
  g_autofree char *folded = g_utf8_casefold (normal, -1);
  GString *key = g_string_new (NULL);

  for (const char *rest = folded; *rest != '\0';)
    {
      const gsize n_digits = strspn (rest, G_CSET_DIGITS);

      if (n_digits > 0)
        g_string_append_printf (key, "%03" G_GSIZE_FORMAT, n_digits);
      g_string_append_len (key, rest, (gssize) MAX (n_digits, 1));
      rest += MAX (n_digits, 1);
    }
  return g_string_free (key, FALSE);
}

CaromScript *
carom_script_new (const char *file, CaromAnswers *answers, const GPtrArray *set)
{
  CaromScript *script = g_new (CaromScript, 1);

  *script = (CaromScript){ g_strdup (file),
                           answers,
                           set,
                           carom_homework_list_parts (answers->homework),
                           .pupil = carom_name_to_key (answers->name),
                           .code = carom_homework_format_code (answers->homework) };
  for (guint part = 0; part < script->parts.len; part++)
    {
      script->mistakes[part] = carom_answers_judge (answers, script->parts.items[part], set);
      carom_script_set_mark (script, part, script->mistakes[part] == CAROM_MISTAKE_NONE);
    }
  return script;
}

CaromScript *
carom_script_copy (const CaromScript *script, const GPtrArray *set)
{
  const CaromAnswers *answers = script->answers;
  CaromScript *copy = g_memdup2 (script, sizeof *script);

  copy->file = g_strdup (script->file);
  copy->answers = carom_answers_new (answers->name, script->code, NULL);
  copy->set = set;
  copy->pupil = g_strdup (script->pupil);
  copy->code = g_strdup (script->code);
  for (guint question = 0; question < answers->homework.n_questions; question++)
    {
      carom_answers_set (copy->answers, question, answers->typed[question]);
      for (guint line = 0; answers->working[question][line] != NULL; line++)
        carom_answers_set_working (copy->answers, question, line, answers->working[question][line]);
    }
  return copy;
}

void
carom_script_free (CaromScript *script)
{
  carom_answers_free (script->answers);
  g_free (script->file);
  g_free (script->pupil);
  g_free (script->code);
  g_free (script);
}

void
carom_script_set_mark (CaromScript *script, guint part, gboolean has_mark)
{
  script->total += has_mark - script->has_mark[part];
  script->has_mark[part] = has_mark;
  script->is_overridden[part] = has_mark != (script->mistakes[part] == CAROM_MISTAKE_NONE);
}

CaromTopic
carom_script_get_topic (const CaromScript *script, guint part)
{
  const CaromExercise *exercise = script->set->pdata[script->parts.items[part].question];

  return exercise->topic;
}

int
carom_script_find_part (const CaromScript *script, CaromPart part)
{
  for (guint i = part.question; i < script->parts.len; i++)
    if (script->parts.items[i].question == part.question &&
        script->parts.items[i].is_method == part.is_method)
      return (int) i;
  return -1;
}
