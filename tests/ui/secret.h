/* The answer that a lesson's step must keep back, and the ways in which an English text can give
 * it away. */

#pragma once

#include "core/lessons/lesson.h"
#include "tests/ui/clues.h"

typedef struct _Secret Secret;

/* A question's answer, or the direction for a goal that one cell of the table meets. NULL for any
 * other step. */
Secret *secret_new (const CaromLessonStep *step);
void secret_free (Secret *secret);

const char *secret_get_answer (const Secret *secret);

/* Whether @clue, which is one of @clues, singles the answer out. It does not if it names a wrong
 * choice too, or is one of a series. */
gboolean secret_is_told_by (const Secret *secret, const Clue *clue, const GArray *clues);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Secret, secret_free)
