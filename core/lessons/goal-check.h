/* Checks a step's goal on a thread, since a teacher's may take long. */

#pragma once

#include "core/base/job.h"
#include "core/lessons/lesson.h"

/* @shortfall is NULL if the goal is met. */
typedef void (*CaromGoalCheckedFunc) (gpointer owner, const char *shortfall);

/* Works on a copy of @workspace, so the user may go on editing. */
void carom_goal_start_check (CaromJob *job, const CaromLessonStep *step, CaromWorkspace *workspace,
                             CaromGoalCheckedFunc checked, gpointer owner);
