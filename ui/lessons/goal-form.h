/* Picks a step's goal from those that suit its page, with the frames and what the pupil may change.
 * What the teacher does not touch stays as the file spells it. */

#pragma once

#include "core/lessons/lesson.h"
#include "ui/lessons/form-part.h"

#define CAROM_TYPE_GOAL_FORM (carom_goal_form_get_type ())
G_DECLARE_FINAL_TYPE (CaromGoalForm, carom_goal_form, CAROM, GOAL_FORM, CaromFormPart)

/* Call carom_goal_form_offer() after this, before the form is seen or read. */
void carom_goal_form_take (CaromGoalForm *self, const CaromLessonStep *step);
/* Shows its goal among those for @workspace's front page, or the first of them if it has none. */
void carom_goal_form_offer (CaromGoalForm *self, CaromWorkspace *workspace);
void carom_goal_form_read (CaromGoalForm *self, CaromLessonStep *step);
