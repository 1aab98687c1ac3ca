/* Where a window's lesson comes from and goes to, and asking before changes to it are lost. It is
 * the "lessons" actions: start with a name in the course, open, new, edit, finish, save, save-as,
 * close and forget. */

#pragma once

#include "app/files/document.h"
#include "core/lessons/lesson.h"

#define CAROM_TYPE_LESSONS (carom_lessons_get_type ())
G_DECLARE_FINAL_TYPE (CaromLessons, carom_lessons, CAROM, LESSONS, GSimpleActionGroup)

/* Puts the lesson's strips in @slot, and gives @window, which owns it, all of a lesson's actions.
 * @stack has the pages, and @caption is told the lesson and step. */
CaromLessons *carom_lessons_new (GtkWindow *window, CaromDocument *document, GtkStack *stack,
                                 GtkBox *slot, GtkLabel *caption);

/* The "lesson" actions, which include next and previous. */
GActionGroup *carom_lessons_get_step_actions (CaromLessons *self);

/* Starts a lesson that was read from @file. */
void carom_lessons_open (CaromLessons *self, CaromLesson *lesson, GFile *file);

/* Edits @lesson, from @draft, as unsaved work in a window that is unused. @file may be NULL. */
void carom_lessons_recover (CaromLessons *self, CaromLesson *lesson, GFile *file,
                            CaromRecoveryFile *draft);

/* Asks about the lesson's changes, and then leaves the scene's to the document. */
void carom_lessons_close_window (CaromLessons *self);
