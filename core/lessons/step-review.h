/* What a teacher is told about the step that they are writing, in the editor's words and not the
 * file's. These open the step's scenes, so they may be slow, and may be called on a thread. */

#pragma once

#include "core/lessons/lesson.h"

#include <gio/gio.h>

typedef enum
{
  CAROM_STEP_READY,
  CAROM_STEP_DOUBTFUL,   /* It is valid, but it may not work as the teacher means it to. */
  CAROM_STEP_UNFINISHED, /* It is not valid. */
} CaromStepState;

/* The next thing to do to make the step valid, or NULL if it is. */
char *carom_lesson_step_find_gap (const CaromLessonStep *step);
/* Fails with the first gap, and its step's number. */
gboolean carom_lesson_check_finished (const CaromLesson *lesson, GError **error);

/* A sentence on the step. A goal is tried on the step's own scene and on its solution. */
char *carom_lesson_step_review (const CaromLessonStep *step, CaromStepState *state,
                                GCancellable *cancellable);

/* A valid copy, in which each unfinished step has no task and says what it lacks. */
CaromLesson *carom_lesson_copy_for_trial (const CaromLesson *lesson);
