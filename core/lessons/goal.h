/* A step's goal, which is checked by running the pupil's scene. Any scene that works is accepted.
 */

#pragma once

#include "core/lessons/lesson.h"

#include <gio/gio.h>

#define CAROM_GOAL_USUAL_FRAMES 1000

typedef struct _CaromGoal CaromGoal;

/* Errors start with the key at fault. */
CaromGoal *carom_goal_new (const CaromLessonStep *step, GError **error);
void carom_goal_free (CaromGoal *goal);

/* Why @workspace does not meet the goal, or NULL if it does. It may be on a thread, if nothing else
 * uses the two meanwhile; once it is cancelled the answer means nothing. */
char *carom_goal_find_shortfall (CaromGoal *goal, CaromWorkspace *workspace,
                                 GCancellable *cancellable);
/* Whether @workspace is on the goal's page, and changes only what the pupil may. */
gboolean carom_goal_allows (const CaromGoal *goal, CaromWorkspace *workspace);
/* For another thread to ask meanwhile. It stays 0 for a goal that runs no frames. */
double carom_goal_get_fraction_checked (const CaromGoal *goal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromGoal, carom_goal_free)
