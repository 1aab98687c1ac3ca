/* Pupils' answers for tests to mark. */

#pragma once

#include "core/homework/answers.h"

/* With every answer and all the working right. */
CaromAnswers *carom_sample_answers (const char *name, CaromHomework homework);

/* The text of such a file for a standard homework, but with @typed for one question. A NULL @typed
 * leaves it right. */
char *carom_sample_answers_text (const char *name, guint32 seed, guint question, const char *typed);
