/* The strip in which a teacher writes a step's words and its task. Its buttons work the "lesson",
 * "lessons" and "document" actions. Signals:
 *
 *   edited (guint run)   the user has changed something; letters typed in one field share a number
 *   opening              a form is about to be seen, and needs carom_lesson_editor_prepare()
 */

#pragma once

#include "core/lessons/step-review.h"

#include <adwaita.h>

#define CAROM_TYPE_LESSON_EDITOR (carom_lesson_editor_get_type ())
G_DECLARE_FINAL_TYPE (CaromLessonEditor, carom_lesson_editor, CAROM, LESSON_EDITOR, AdwBin)

void carom_lesson_editor_show (CaromLessonEditor *self, const CaromLesson *lesson, guint index);
/* Fits the forms to the step as it now is, and to @workspace, which is the one on screen. */
void carom_lesson_editor_prepare (CaromLessonEditor *self, const CaromLesson *lesson, guint index,
                                  CaromWorkspace *workspace);
/* While "edited" is emitted, puts that change into @lesson's title or into @step. */
void carom_lesson_editor_read (CaromLessonEditor *self, CaromLesson *lesson, CaromLessonStep *step);
void carom_lesson_editor_show_review (CaromLessonEditor *self, CaromStepState state,
                                      const char *sentence);
/* In place of a review that is slow to come. */
void carom_lesson_editor_show_checking (CaromLessonEditor *self);

/* Puts the keyboard in the step's text. */
void carom_lesson_editor_write (CaromLessonEditor *self);
