/* How a step starts and what it shows, and the moves that a clicker makes in it. */

#pragma once

#include "core/lessons/lesson.h"
#include "ui/lessons/form-part.h"

#define CAROM_TYPE_STEP_OPTIONS (carom_step_options_get_type ())
G_DECLARE_FINAL_TYPE (CaromStepOptions, carom_step_options, CAROM, STEP_OPTIONS, CaromFormPart)

/* @workspace is the one on screen. */
void carom_step_options_show (CaromStepOptions *self, const CaromLesson *lesson, guint index,
                              CaromWorkspace *workspace);
void carom_step_options_read (CaromStepOptions *self, CaromLessonStep *step);
