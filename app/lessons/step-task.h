/* Shows one step of a lesson, and works its task: the hint, the check, the solution and a clicker's
 * moves. It emits "done" when the user has got it right. */

#pragma once

#include "app/lessons/step-visit.h"
#include "ui/lessons/lesson-panel.h"

#define CAROM_TYPE_STEP_TASK (carom_step_task_get_type ())
G_DECLARE_FINAL_TYPE (CaromStepTask, carom_step_task, CAROM, STEP_TASK, GObject)

/* It adds its actions to @actions, which must own it. */
CaromStepTask *carom_step_task_new (const CaromLessonHost *host, CaromLessonPanel *panel,
                                    GActionMap *actions);

/* @lesson and @visit must last for as long as the window can reach the actions. */
void carom_step_task_begin (CaromStepTask *self, const CaromLesson *lesson, guint index,
                            CaromStepVisit *visit, gboolean is_done);
