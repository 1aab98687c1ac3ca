/* Pupils' answers for tests to mark. */

#pragma once

#include "core/exercises/answers.h"

/* With every answer right. */
CaromAnswers *carom_sample_answers (const char *name, guint32 seed);

/* The text of such a file, but with @typed for one question. A NULL @typed leaves it right. */
char *carom_sample_answers_text (const char *name, guint32 seed, guint question, const char *typed);
