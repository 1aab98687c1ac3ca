/* A homework set, a question at a time. It never tells whether a typed answer is right. Signal:
 *
 *   edited ()   an answer has changed
 */

#pragma once

#include "core/homework/answers.h"

#include <adwaita.h>

#define CAROM_TYPE_HOMEWORK_VIEW (carom_homework_view_get_type ())
G_DECLARE_FINAL_TYPE (CaromHomeworkView, carom_homework_view, CAROM, HOMEWORK_VIEW, AdwBin)

/* Takes the answers in place of any others, and goes to the first question that is not finished. */
void carom_homework_view_begin (CaromHomeworkView *self, CaromAnswers *answers);
const CaromAnswers *carom_homework_view_get_answers (CaromHomeworkView *self);
