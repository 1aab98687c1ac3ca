/* A step's task as a teacher sees it: its kind, and its answers in rows. It may be half written. */

#pragma once

#include "core/lessons/lesson.h"

typedef enum
{
  CAROM_TASK_NONE,
  CAROM_TASK_CHOICE,
  CAROM_TASK_TYPED,
  CAROM_TASK_GOAL,
  CAROM_TASK_PRACTICE,
  CAROM_N_TASK_KINDS,
} CaromTaskKind;

static inline gboolean
carom_task_kind_is_question (CaromTaskKind kind)
{
  return kind == CAROM_TASK_CHOICE || kind == CAROM_TASK_TYPED;
}

CaromTaskKind carom_lesson_step_get_task_kind (const CaromLessonStep *step);
/* With its hint and explanation. */
void carom_lesson_step_clear_task (CaromLessonStep *step);

/* A choice, or something that a pupil might type. */
typedef struct
{
  char *answer;
  char *reply; /* What a pupil who gives it is told, if it is wrong. */
  gboolean is_right;
} CaromAnswerRow;

/* An empty array of CaromAnswerRow, to which this adds copies without the spaces around them. */
GArray *carom_answer_rows_new (void);
void carom_answer_rows_add (GArray *rows, const char *answer, const char *reply, gboolean is_right);

/* Typed numbers and directions are in the user's language, though a file's are not. */
GArray *carom_lesson_step_get_answer_rows (const CaromLessonStep *step);
/* Makes the step a question of @kind, however little @rows hold. Blank rows are left out. */
void carom_lesson_step_set_answer_rows (CaromLessonStep *step, CaromTaskKind kind,
                                        const GArray *rows);

/* Says whether a typed answer that is right counts as a number, a direction or words. */
char *carom_answer_describe (const char *answer);

/* Between a number as the user writes it and as a file does. Any other text stays as it is. */
char *carom_numeral_to_file (const char *text);
char *carom_numeral_from_file (const char *text);
