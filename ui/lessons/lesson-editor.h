/* The strip in which a teacher writes a step's words. What is typed goes straight into the lesson;
 * its buttons work the "lesson", "lessons" and "author" actions. It emits "edited" when the user
 * types. */

#pragma once

#include "core/lessons/lesson.h"

#include <adwaita.h>

#define CAROM_TYPE_LESSON_EDITOR (carom_lesson_editor_get_type ())
G_DECLARE_FINAL_TYPE (CaromLessonEditor, carom_lesson_editor, CAROM, LESSON_EDITOR, AdwBin)

/* The step must last until another is shown, or the editor is hidden. */
void carom_lesson_editor_show (CaromLessonEditor *self, CaromLesson *lesson, guint index);

/* Puts the keyboard in the step's text. */
void carom_lesson_editor_write (CaromLessonEditor *self);
