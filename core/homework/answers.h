/* One pupil's answers to a homework. docs/answers.md describes the file. */

#pragma once

#include "core/homework/homework.h"
#include "core/homework/method.h"

#include <gio/gio.h>

#define CAROM_ANSWERS_EXTENSION "carom-answers"

/* In characters, of what a pupil can type in a field. */
#define CAROM_MAX_ANSWER_LENGTH 200

/* Read the members freely. A text is empty where nothing was typed. */
typedef struct
{
  char *name;
  CaromHomework homework;
  char *typed[CAROM_MAX_QUESTIONS];
  char *working[CAROM_MAX_QUESTIONS][CAROM_MAX_METHOD_LINES + 1]; /* Each ends with NULL. */
} CaromAnswers;

/* Without answers. Fails if the name is blank or the homework's code is not one. */
CaromAnswers *carom_answers_new (const char *name, const char *code, GError **error);
void carom_answers_free (CaromAnswers *answers);

/* Whether that changed the text. */
gboolean carom_answers_set (CaromAnswers *answers, guint question, const char *typed);
gboolean carom_answers_set_working (CaromAnswers *answers, guint question, guint line,
                                    const char *typed);

/* Whether the question has an answer, and all the working that it asks for. */
gboolean carom_answers_has_finished (const CaromAnswers *answers, guint question);
guint carom_answers_count_finished (const CaromAnswers *answers);

/* @set is that of the answers' homework. */
CaromMistake carom_answers_judge (const CaromAnswers *answers, CaromPart part,
                                  const GPtrArray *set);

/* What the pupil typed for the part. */
char *carom_answers_quote (const CaromAnswers *answers, CaromPart part);

/* In the file, such as "3" for an answer and "3a" for the first line of its working. */
char *carom_answer_format_key (guint question);
char *carom_working_line_format_key (guint question, guint line);

char *carom_answers_format (const CaromAnswers *answers);

/* Also as a mail delivers it, with a greeting and a signature. */
CaromAnswers *carom_answers_parse (const char *text, GError **error);

/* Errors give the cause but not the file's name. */
CaromAnswers *carom_answers_load (GFile *file, GError **error);

/* By its name. */
gboolean carom_file_is_answers (GFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromAnswers, carom_answers_free)
