/* The strip in which a teacher writes a step's words. Its buttons work the "lesson", "lessons" and
 * "document" actions. Signal:
 *
 *   edited (guint field)   the user has changed a field; each has a number of its own
 */

#pragma once

#include "core/lessons/lesson.h"

#include <adwaita.h>

#define CAROM_TYPE_LESSON_EDITOR (carom_lesson_editor_get_type ())
G_DECLARE_FINAL_TYPE (CaromLessonEditor, carom_lesson_editor, CAROM, LESSON_EDITOR, AdwBin)

void carom_lesson_editor_show (CaromLessonEditor *self, const CaromLesson *lesson, guint index);
/* Puts what the fields say into @lesson's title, and into @step. */
void carom_lesson_editor_read (CaromLessonEditor *self, CaromLesson *lesson, CaromLessonStep *step);
/* Says why the step is not valid, if it is not. */
void carom_lesson_editor_show_problem (CaromLessonEditor *self, const CaromLessonStep *step);

/* Puts the keyboard in the step's text. */
void carom_lesson_editor_write (CaromLessonEditor *self);
