/* A question's choices or typed answers, a row each. A row is ticked if it is right, and otherwise
 * has what a pupil who gives it is told. */

#pragma once

#include "core/lessons/step-task.h"
#include "ui/lessons/form-part.h"

#define CAROM_TYPE_ANSWER_LIST (carom_answer_list_get_type ())
G_DECLARE_FINAL_TYPE (CaromAnswerList, carom_answer_list, CAROM, ANSWER_LIST, CaromFormPart)

/* @kind is that of a question. */
CaromAnswerList *carom_answer_list_new (CaromTaskKind kind);

/* A step with another kind of task leaves the list blank. */
void carom_answer_list_show (CaromAnswerList *self, const CaromLessonStep *step);
void carom_answer_list_read (CaromAnswerList *self, CaromLessonStep *step);
