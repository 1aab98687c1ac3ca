#include "core/homework/answers.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/exercises/exercise-repair.h"
#include "core/formats/key-reader.h"
#include "core/homework/answers-text.h"
#include "core/homework/homework-code.h"

#include <glib/gi18n-lib.h>

#define HEADER "Carom Homework"
#define ANSWERS "Answers"

/* The first has a seed, and is still written for a standard homework. The second has a code. */
#define SEED_VERSION 1
#define CODE_VERSION 2

/* On one line, with single spaces. */
static char *
tidy_name (const char *name)
{
  GString *tidy = g_string_new (NULL);

  for (const char *c = name; *c != '\0'; c = g_utf8_next_char (c))
    {
      const gunichar letter = g_utf8_get_char (c);

      if (!g_unichar_isspace (letter) && !g_unichar_iscntrl (letter))
        g_string_append_unichar (tidy, letter);
      else if (!g_str_has_suffix (tidy->str, " "))
        g_string_append_c (tidy, ' ');
    }
  return g_strstrip (g_string_free (tidy, FALSE));
}

CaromAnswers *
carom_answers_new (const char *name, const char *code, GError **error)
{
  g_autoptr (CaromAnswers) answers = g_new0 (CaromAnswers, 1);

  answers->name = tidy_name (name);
  if (*answers->name == '\0')
    {
      carom_reject (error, _ ("The name is missing"));
      return NULL;
    }
  if (!carom_homework_parse_code (code, &answers->homework, error))
    return NULL;

  for (guint question = 0; question < answers->homework.n_questions; question++)
    {
      answers->typed[question] = g_strdup ("");
      for (guint line = carom_homework_count_lines (answers->homework, question); line-- > 0;)
        answers->working[question][line] = g_strdup ("");
    }
  return g_steal_pointer (&answers);
}

void
carom_answers_free (CaromAnswers *answers)
{
  for (guint question = 0; question < CAROM_MAX_QUESTIONS; question++)
    {
      g_free (answers->typed[question]);
      for (guint line = 0; line < CAROM_MAX_METHOD_LINES; line++)
        g_free (answers->working[question][line]);
    }
  g_free (answers->name);
  g_free (answers);
}

static gboolean
replace_text (char **text, const char *typed)
{
  g_autofree char *old = *text;

  *text = g_strstrip (g_strdup (typed));
  return !g_str_equal (old, *text);
}

gboolean
carom_answers_set (CaromAnswers *answers, guint question, const char *typed)
{
  return replace_text (&answers->typed[question], typed);
}

gboolean
carom_answers_set_working (CaromAnswers *answers, guint question, guint line, const char *typed)
{
  return replace_text (&answers->working[question][line], typed);
}

gboolean
carom_answers_has_finished (const CaromAnswers *answers, guint question)
{
  return *answers->typed[question] != '\0' &&
         !g_strv_contains ((const char *const *) answers->working[question], "");
}

guint
carom_answers_count_finished (const CaromAnswers *answers)
{
  guint count = 0;

  for (guint question = 0; question < answers->homework.n_questions; question++)
    count += carom_answers_has_finished (answers, question);
  return count;
}

CaromMistake
carom_answers_judge (const CaromAnswers *answers, CaromPart part, const GPtrArray *set)
{
  const CaromExercise *exercise = set->pdata[part.question];

  return part.is_method ? carom_method_judge (exercise, answers->working[part.question])
                        : carom_exercise_judge (exercise, answers->typed[part.question]);
}

char *
carom_answers_quote (const CaromAnswers *answers, CaromPart part)
{
  return part.is_method ? carom_method_join_lines (answers->working[part.question])
                        : g_strdup (answers->typed[part.question]);
}

/* --- The file --- */

char *
carom_answer_format_key (guint question)
{
  return g_strdup_printf ("%u", question + 1);
}

char *
carom_working_line_format_key (guint question, guint line)
{
  return g_strdup_printf ("%u%c", question + 1, 'a' + line);
}

static const char *
get_code_key (int version)
{
  return version == SEED_VERSION ? "Seed" : "Code";
}

char *
carom_answers_format (const CaromAnswers *answers)
{
  const int version = answers->homework.is_standard ? SEED_VERSION : CODE_VERSION;
  g_autofree char *code = carom_homework_format_code (answers->homework);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, HEADER, "Version", version);
  g_key_file_set_string (file, HEADER, "Name", answers->name);
  g_key_file_set_string (file, HEADER, get_code_key (version), code);
  for (guint question = 0; question < answers->homework.n_questions; question++)
    {
      g_autofree char *key = carom_answer_format_key (question);

      for (guint line = 0; answers->working[question][line] != NULL; line++)
        {
          g_autofree char *line_key = carom_working_line_format_key (question, line);

          g_key_file_set_string (file, ANSWERS, line_key, answers->working[question][line]);
        }
      g_key_file_set_string (file, ANSWERS, key, answers->typed[question]);
    }
  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
read_version (CaromKeyReader *reader, int *version, GError **error)
{
  if (!carom_key_reader_get_int (reader, HEADER, "Version", 1, G_MAXINT, version, error))
    return FALSE;
  if (*version > CODE_VERSION)
    g_set_error (
        error, CAROM_ERROR, CAROM_ERROR_NEWER_VERSION,
        _ ("The answers are from a newer Carom: their format is version %d, and this Carom reads up to %d"),
        *version, CODE_VERSION);
  else if (*version == 0)
    carom_reject (error, _ ("The [Carom Homework] group has no Version"));
  return *version > 0 && *version <= CODE_VERSION;
}

static CaromAnswers *
read_header (CaromKeyReader *reader, GError **error)
{
  int version = 0;

  if (!read_version (reader, &version, error))
    return NULL;

  g_autofree char *name = carom_key_reader_get_string (reader, HEADER, "Name", error);
  g_autofree char *code =
      name != NULL ? carom_key_reader_get_string (reader, HEADER, get_code_key (version), error)
                   : NULL;

  return code != NULL ? carom_answers_new (name, code, error) : NULL;
}

/* Even a blank answer has its key, so that a file cut short is not taken for an idle pupil's. */
static gboolean
read_text (CaromKeyReader *reader, const char *key, char **text, GError **error)
{
  if (!carom_key_reader_has_key (reader, ANSWERS, key))
    return carom_reject (error, _ ("Answer %s is missing; the file may have been cut short"), key);

  g_autofree char *typed = carom_key_reader_get_string (reader, ANSWERS, key, error);

  if (typed != NULL)
    replace_text (text, typed);
  return typed != NULL;
}

static gboolean
read_answer (CaromKeyReader *reader, CaromAnswers *answers, guint question, GError **error)
{
  g_autofree char *key = carom_answer_format_key (question);
  CaromTable table;

  for (guint line = 0; answers->working[question][line] != NULL; line++)
    {
      g_autofree char *line_key = carom_working_line_format_key (question, line);

      if (!read_text (reader, line_key, &answers->working[question][line], error))
        return FALSE;
    }
  if (!read_text (reader, key, &answers->typed[question], error))
    return FALSE;
  if (carom_homework_get_topic (answers->homework, question) != CAROM_TOPIC_REPAIR ||
      *answers->typed[question] == '\0' || carom_repair_parse (answers->typed[question], &table))
    return TRUE;

  carom_reject (error, _ ("A table is 16 words of eight digits from 0 to 8"));
  return carom_key_blame (error, ANSWERS, key);
}

CaromAnswers *
carom_answers_parse (const char *text, GError **error)
{
  g_auto (GStrv) found = carom_answers_text_find (text, error);

  if (found == NULL)
    return NULL;
  if (found[1] != NULL)
    {
      carom_reject (error, _ ("This holds more than one set of answers"));
      return NULL;
    }

  g_autoptr (CaromKeyReader) reader = carom_key_reader_new (found[0], error);
  g_autoptr (CaromAnswers) answers = reader != NULL ? read_header (reader, error) : NULL;

  if (answers == NULL)
    return NULL;
  for (guint question = 0; question < answers->homework.n_questions; question++)
    if (!read_answer (reader, answers, question, error))
      return NULL;
  return carom_key_reader_finish (reader, error) ? g_steal_pointer (&answers) : NULL;
}

CaromAnswers *
carom_answers_load (GFile *file, GError **error)
{
  g_autofree char *text = carom_text_load (file, error);

  return text != NULL ? carom_answers_parse (text, error) : NULL;
}

gboolean
carom_file_is_answers (GFile *file)
{
  return carom_file_has_extension (file, (const char *const[]){ CAROM_ANSWERS_EXTENSION, NULL });
}
