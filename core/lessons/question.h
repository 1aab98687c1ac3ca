/* Marks a try at a step's question, and says what was wrong with it. A try is as the pupil typed
 * it, or else the number of a choice. */

#pragma once

#include "core/lessons/lesson.h"

/* Fails if only a number would do, and @typed is none. */
gboolean carom_lesson_step_mark (const CaromLessonStep *step, const char *typed, gboolean *is_right,
                                 GError **error);

/* A sentence or two for a try that was marked wrong. */
char *carom_lesson_step_diagnose (const CaromLessonStep *step, const char *typed);

/* The right answer, as the pupil is to read it. */
char *carom_lesson_step_show_answer (const CaromLessonStep *step);

/* Whether the answers are anything other than one number. */
gboolean carom_lesson_step_has_open_answer (const CaromLessonStep *step);

/* Each wrong answer is followed by what it is told, which is empty if the file gives nothing. */
GStrv carom_lesson_step_list_wrong_answers (const CaromLessonStep *step);
/* Takes such a list, and leaves out a pair of which both halves are empty. */
void carom_lesson_step_set_wrong_answers (CaromLessonStep *step, const char *const *pairs);

/* Errors start with the key at fault. */
gboolean carom_lesson_step_check_question (const CaromLessonStep *step, GError **error);
