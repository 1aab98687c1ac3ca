/* Edits a lesson. What is on screen is the step: the words in the editor, and the scene and view
 * below it. While it runs it is the window's "edit" actions, undo and redo, and its "lesson"
 * actions: next, previous, add, remove, move-earlier, move-later, edit-solution and
 * remove-solution. */

#pragma once

#include "app/lessons/lesson-host.h"
#include "core/lessons/lesson-history.h"
#include "ui/lessons/lesson-editor.h"

#define CAROM_TYPE_LESSON_AUTHOR (carom_lesson_author_get_type ())
G_DECLARE_FINAL_TYPE (CaromLessonAuthor, carom_lesson_author, CAROM, LESSON_AUTHOR,
                      GSimpleActionGroup)

CaromLessonAuthor *carom_lesson_author_new (const CaromLessonHost *host, CaromLessonEditor *editor);

/* At the history's place. */
void carom_lesson_author_start (CaromLessonAuthor *self, CaromLessonHistory *history);
/* Leaves the scene as it is. */
void carom_lesson_author_stop (CaromLessonAuthor *self);
gboolean carom_lesson_author_is_running (CaromLessonAuthor *self);

/* Puts any change on screen into the history now. */
void carom_lesson_author_flush (CaromLessonAuthor *self);
/* Makes @workspace the step's scene, as a change to undo. */
void carom_lesson_author_set_scene (CaromLessonAuthor *self, CaromWorkspace *workspace);
