/* Which questions a homework has, and what its marks are for. Answers files outlive a release, so
 * the same homework must give the same questions for good. */

#pragma once

#include "core/exercises/exercise.h"

#define CAROM_MAX_HOMEWORK_SEED G_MAXINT32
#define CAROM_MAX_QUESTIONS 30
#define CAROM_N_STANDARD_QUESTIONS 17
#define CAROM_MAX_PARTS (2 * CAROM_MAX_QUESTIONS)

/* In the course's order, which is that of the questions. The table to repair comes last. */
extern const CaromTopic carom_homework_topics[CAROM_N_TOPICS];

typedef struct
{
  guint32 seed;
  CaromTopicSet topics;
  guint n_questions;
  gboolean is_standard; /* It is known by its seed alone, and has no marks for method. */
} CaromHomework;

/* Two questions on each topic that is for paper, and a table to repair. */
CaromHomework carom_homework_standard (guint32 seed);

gboolean carom_homework_equal (CaromHomework a, CaromHomework b);

/* Each topic needs a question, and has only so many to give. */
typedef struct
{
  guint least, usual, most;
} CaromLengths;

CaromLengths carom_homework_find_lengths (CaromTopicSet topics);

/* Of CaromExercises. */
GPtrArray *carom_homework_make_set (CaromHomework homework);

/* Questions count from 0. */
CaromTopic carom_homework_get_topic (CaromHomework homework, guint question);

/* Such as "3. Masks". */
char *carom_homework_name_question (CaromHomework homework, guint question);

/* Such as "6 questions · 8 marks". */
char *carom_homework_summarize (CaromHomework homework);

/* How many lines of working the question asks for. Most ask for none. */
guint carom_homework_count_lines (CaromHomework homework, guint question);

/* What one mark is for: a question's answer, or its method. */
typedef struct
{
  guint question;
  gboolean is_method;
} CaromPart;

/* A question's method comes straight after its answer. */
typedef struct
{
  CaromPart items[CAROM_MAX_PARTS];
  guint len;
} CaromParts;

CaromParts carom_homework_list_parts (CaromHomework homework);

/* A right answer to the part, in the form of carom_answers_quote(). */
char *carom_part_solve (CaromPart part, const GPtrArray *set);
