/* Chooses a step's kind of task, and shows only that kind's fields. The other kinds keep what was
 * typed in them until another step is shown, so trying one loses nothing. */

#pragma once

#include "core/lessons/step-task.h"
#include "ui/lessons/form-part.h"

#define CAROM_TYPE_TASK_FORM (carom_task_form_get_type ())
G_DECLARE_FINAL_TYPE (CaromTaskForm, carom_task_form, CAROM, TASK_FORM, CaromFormPart)

void carom_task_form_show (CaromTaskForm *self, const CaromLessonStep *step);
/* Offers the goals that suit @workspace. Call it after the above, before the form is seen. */
void carom_task_form_offer (CaromTaskForm *self, CaromWorkspace *workspace);
void carom_task_form_read (CaromTaskForm *self, CaromLessonStep *step);

/* The chosen kind's, such as "Choice". */
const char *carom_task_form_get_title (CaromTaskForm *self);
