/* The "author" actions, which change the steps of the lesson being edited: add, keep-view,
 * keep-solution, move-earlier, move-later and remove. */

#pragma once

#include "app/lessons/lesson-player.h"
#include "ui/lessons/lesson-editor.h"

#define CAROM_TYPE_LESSON_AUTHOR (carom_lesson_author_get_type ())
G_DECLARE_FINAL_TYPE (CaromLessonAuthor, carom_lesson_author, CAROM, LESSON_AUTHOR,
                      GSimpleActionGroup)

CaromLessonAuthor *carom_lesson_author_new (CaromDocument *document, CaromLessonPlayer *player,
                                            CaromLessonEditor *editor);

/* Makes the window's view a new step of @lesson, at @index, and goes there to edit it. */
void carom_lesson_author_add_step (CaromLessonAuthor *self, CaromLesson *lesson, guint index);
