/* Checks the scene on screen against a step's goal, as a busy task, since a teacher's may be long.
 */

#pragma once

#include "app/lessons/lesson-host.h"

/* @shortfall is NULL if the goal is met. */
typedef void (*CaromGoalCheckedFunc) (gpointer owner, const char *shortfall);

/* It works on a copy, so the user may go on editing. An earlier check is cancelled. */
void carom_goal_check_start (const CaromLessonHost *host, const CaromLessonStep *step,
                             CaromGoalCheckedFunc checked, gpointer owner);
void carom_goal_check_cancel (const CaromLessonHost *host);
