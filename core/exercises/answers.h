/* A homework set, and one pupil's answers to it. docs/homework.md describes the file. */

#pragma once

#include "core/exercises/exercise.h"

#include <gio/gio.h>

#define CAROM_ANSWERS_VERSION 1
#define CAROM_ANSWERS_EXTENSION "carom-answers"
#define CAROM_MAX_HOMEWORK_SEED G_MAXINT32

/* Two of each topic that is for paper, and then a table to repair. */
#define CAROM_QUESTIONS_PER_TOPIC 2
#define CAROM_N_QUESTIONS 17

/* Of CaromExercises. */
GPtrArray *carom_homework_new (guint32 seed);
CaromTopic carom_question_get_topic (guint question);

/* Read the members freely. */
typedef struct
{
  char *name;
  guint32 seed;
  char *typed[CAROM_N_QUESTIONS]; /* Empty where there is no answer. */
} CaromAnswers;

/* Without answers. Fails if the name is blank or the seed is not one. */
CaromAnswers *carom_answers_new (const char *name, const char *seed, GError **error);
void carom_answers_free (CaromAnswers *answers);

/* Whether that changed the answer. */
gboolean carom_answers_set (CaromAnswers *answers, guint question, const char *typed);
guint carom_answers_count (const CaromAnswers *answers);

char *carom_answers_format (const CaromAnswers *answers);
CaromAnswers *carom_answers_parse (const char *text, GError **error);

/* Errors give the cause but not the file's name. */
CaromAnswers *carom_answers_load (GFile *file, GError **error);

/* By its name. */
gboolean carom_file_is_answers (GFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromAnswers, carom_answers_free)
