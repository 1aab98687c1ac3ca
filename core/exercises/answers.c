#include "core/exercises/answers.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/exercises/exercise-repair.h"
#include "core/formats/key-reader.h"

#include <glib/gi18n-lib.h>

#define HEADER "Carom Homework"
#define ANSWERS "Answers"

/* Far from any worksheet's, so that a printed key gives no homework away. */
#define VARIANT 1000000

G_STATIC_ASSERT (CAROM_N_QUESTIONS == CAROM_QUESTIONS_PER_TOPIC * CAROM_N_PAPER_TOPICS + 1);

GPtrArray *
carom_homework_new (guint32 seed)
{
  GPtrArray *set =
      carom_exercises_new (seed, VARIANT, CAROM_PAPER_TOPICS, CAROM_QUESTIONS_PER_TOPIC);

  g_ptr_array_extend_and_steal (set,
                                carom_exercises_new (seed, VARIANT, 1U << CAROM_TOPIC_REPAIR, 1));
  return set;
}

CaromTopic
carom_question_get_topic (guint question)
{
  return question / CAROM_QUESTIONS_PER_TOPIC;
}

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
carom_answers_new (const char *name, const char *seed, GError **error)
{
  g_autoptr (CaromAnswers) answers = g_new0 (CaromAnswers, 1);
  int number = 0;

  answers->name = tidy_name (name);
  if (*answers->name == '\0')
    {
      carom_reject (error, _ ("The name is missing"));
      return NULL;
    }
  if (!carom_text_to_int (seed, 0, CAROM_MAX_HOMEWORK_SEED, &number, NULL))
    {
      carom_reject (error, _ ("The seed must be a whole number from 0 to %d"),
                    CAROM_MAX_HOMEWORK_SEED);
      return NULL;
    }

  answers->seed = number;
  for (guint question = 0; question < CAROM_N_QUESTIONS; question++)
    answers->typed[question] = g_strdup ("");
  return g_steal_pointer (&answers);
}

void
carom_answers_free (CaromAnswers *answers)
{
  for (guint question = 0; question < CAROM_N_QUESTIONS; question++)
    g_free (answers->typed[question]);
  g_free (answers->name);
  g_free (answers);
}

gboolean
carom_answers_set (CaromAnswers *answers, guint question, const char *typed)
{
  g_autofree char *old = answers->typed[question];

  answers->typed[question] = g_strstrip (g_strdup (typed));
  return !g_str_equal (old, answers->typed[question]);
}

guint
carom_answers_count (const CaromAnswers *answers)
{
  guint count = 0;

  for (guint question = 0; question < CAROM_N_QUESTIONS; question++)
    count += *answers->typed[question] != '\0';
  return count;
}

char *
carom_answers_format (const CaromAnswers *answers)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, HEADER, "Version", CAROM_ANSWERS_VERSION);
  g_key_file_set_string (file, HEADER, "Name", answers->name);
  g_key_file_set_uint64 (file, HEADER, "Seed", answers->seed);
  for (guint question = 0; question < CAROM_N_QUESTIONS; question++)
    {
      g_autofree char *key = g_strdup_printf ("%u", question + 1);

      g_key_file_set_string (file, ANSWERS, key, answers->typed[question]);
    }
  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
check_version (CaromKeyReader *reader, GError **error)
{
  int version = 0;

  if (!carom_key_reader_get_int (reader, HEADER, "Version", 1, G_MAXINT, &version, error))
    return FALSE;
  if (version > CAROM_ANSWERS_VERSION)
    g_set_error (
        error, CAROM_ERROR, CAROM_ERROR_NEWER_VERSION,
        _ ("The answers are from a newer Carom: their format is version %d, and this Carom reads up to %d"),
        version, CAROM_ANSWERS_VERSION);
  else if (version == 0)
    carom_reject (error, _ ("The [Carom Homework] group has no Version"));
  return version > 0 && version <= CAROM_ANSWERS_VERSION;
}

static CaromAnswers *
read_header (CaromKeyReader *reader, GError **error)
{
  if (!check_version (reader, error))
    return NULL;

  g_autofree char *name = carom_key_reader_get_string (reader, HEADER, "Name", error);
  g_autofree char *seed =
      name != NULL ? carom_key_reader_get_string (reader, HEADER, "Seed", error) : NULL;

  return seed != NULL ? carom_answers_new (name, seed, error) : NULL;
}

/* Even a blank answer has its key, so that a file cut short is not taken for an idle pupil's. */
static gboolean
read_answer (CaromKeyReader *reader, CaromAnswers *answers, guint question, GError **error)
{
  g_autofree char *key = g_strdup_printf ("%u", question + 1);

  if (!carom_key_reader_has_key (reader, ANSWERS, key))
    return carom_reject (error, _ ("Answer %s is missing; the file may have been cut short"), key);

  g_autofree char *typed = carom_key_reader_get_string (reader, ANSWERS, key, error);
  CaromTable table;

  if (typed == NULL)
    return FALSE;
  if (carom_question_get_topic (question) == CAROM_TOPIC_REPAIR && *typed != '\0' &&
      !carom_repair_parse (typed, &table))
    {
      carom_reject (error, _ ("A table is 16 words of eight digits from 0 to 8"));
      return carom_key_blame (error, ANSWERS, key);
    }

  carom_answers_set (answers, question, typed);
  return TRUE;
}

CaromAnswers *
carom_answers_parse (const char *text, GError **error)
{
  if (strstr (text, "[" HEADER "]") == NULL)
    {
      carom_reject (error, _ ("This is not an answers file: it has no [Carom Homework] group"));
      return NULL;
    }

  g_autoptr (CaromKeyReader) reader = carom_key_reader_new (text, error);
  g_autoptr (CaromAnswers) answers = reader != NULL ? read_header (reader, error) : NULL;

  if (answers == NULL)
    return NULL;
  for (guint question = 0; question < CAROM_N_QUESTIONS; question++)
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
