/* What the user has made of one step of a lesson. Each edit is stored with their progress, without
 * a question. It emits "changed" each time that storing has worked or failed. */

#pragma once

#include "app/lessons/lesson-host.h"

#define CAROM_TYPE_STEP_VISIT (carom_step_visit_get_type ())
G_DECLARE_FINAL_TYPE (CaromStepVisit, carom_step_visit, CAROM, STEP_VISIT, GObject)

/* With the work that @progress has for the step, or else the step's own scene. If @progress has no
 * key, nothing is stored. */
CaromStepVisit *carom_step_visit_new (const CaromLessonHost *host, CaromLesson *lesson, guint index,
                                      const CaromLessonProgress *progress);

CaromWorkspace *carom_step_visit_get_workspace (CaromStepVisit *self);

/* The user's own scene as a scene file, even if the solution is showing, or NULL if they have none.
 */
char *carom_step_visit_format_own_work (CaromStepVisit *self);
/* Starts from @earlier_work, a scene file, unless the step has work of its own or has been
 * restarted, or its goal forbids that scene. Returns whether it did. */
gboolean carom_step_visit_inherit (CaromStepVisit *self, const char *earlier_work);

/* These two set the user's own work aside, and resuming brings it back. */
void carom_step_visit_restart (CaromStepVisit *self);
void carom_step_visit_show_solution (CaromStepVisit *self);
gboolean carom_step_visit_can_resume (CaromStepVisit *self);
void carom_step_visit_resume (CaromStepVisit *self);

/* The clicker's next move, if the step has one left. Counting it goes on to the one after. */
gboolean carom_step_visit_find_move (CaromStepVisit *self, CaromLessonMove *move);
void carom_step_visit_count_move (CaromStepVisit *self);
/* Taking back undoes the moves and the showing of the solution. */
gboolean carom_step_visit_can_take_back (CaromStepVisit *self);
void carom_step_visit_take_back (CaromStepVisit *self);

/* Stores the last edit now, if it is still waiting. */
void carom_step_visit_flush (CaromStepVisit *self);
/* Whether it has work that could not be stored, and that the user has not saved in a file. */
gboolean carom_step_visit_is_unsaved (CaromStepVisit *self);
/* As a scene file: the scene on screen, unless the only unsaved work has been set aside. */
char *carom_step_visit_format (CaromStepVisit *self);
char *carom_step_visit_dup_title (CaromStepVisit *self);
void carom_step_visit_mark_saved (CaromStepVisit *self);
