/* Watches the scene and view on screen while a lesson is edited, and copies them into a step.
 * Signal:
 *
 *   due (gboolean is_edit)   they may have changed, by an edit or only in frame, overlays or tab
 */

#pragma once

#include "app/pages.h"
#include "core/lessons/lesson-history.h"

#define CAROM_TYPE_STEP_CAPTURE (carom_step_capture_get_type ())
G_DECLARE_FINAL_TYPE (CaromStepCapture, carom_step_capture, CAROM, STEP_CAPTURE, GObject)

CaromStepCapture *carom_step_capture_new (CaromPages *pages);

/* Takes what is on screen now as unchanged. It shows a step of @lesson. */
void carom_step_capture_watch (CaromStepCapture *self, const CaromLesson *lesson);
void carom_step_capture_stop (CaromStepCapture *self);
/* Emits "due" now, if it is waiting to. */
void carom_step_capture_flush (CaromStepCapture *self);

/* Copies what is on screen to @place. FALSE, leaving @lesson alone, if that has not changed. */
gboolean carom_step_capture_take (CaromStepCapture *self, CaromLesson *lesson,
                                  CaromLessonPlace place);
/* Makes what is on screen a new step, without words. */
void carom_step_capture_insert (CaromPages *pages, CaromLesson *lesson, guint index);
