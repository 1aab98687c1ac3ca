/* Keeps the lesson editor's review of a step up to date. It works on a thread, since a goal may run
 * for long. */

#pragma once

#include "core/base/job.h"
#include "ui/lessons/lesson-editor.h"

/* Start with the editor set, and the rest zeroed. */
typedef struct
{
  CaromLessonEditor *editor;
  CaromJob job;
  guint patience; /* A timer. */
} CaromReviewer;

/* An earlier review is cancelled. The owner must cancel the last one before it goes. */
void carom_reviewer_start (CaromReviewer *self, CaromLesson *lesson, guint index);
void carom_reviewer_cancel (CaromReviewer *self);
