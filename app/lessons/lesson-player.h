/* Takes a window through a lesson's steps. It is the "lesson" actions: next, previous, restart,
 * check and solution; and for a clicker, reveal, which makes the step's moves and then gives its
 * solution, and conceal, which takes those back. It emits "changed" when it has another lesson,
 * step or mode. */

#pragma once

#include "app/files/document.h"
#include "ui/common/page.h"
#include "ui/lessons/lesson-panel.h"

#define CAROM_TYPE_LESSON_PLAYER (carom_lesson_player_get_type ())
G_DECLARE_FINAL_TYPE (CaromLessonPlayer, carom_lesson_player, CAROM, LESSON_PLAYER,
                      GSimpleActionGroup)

/* @stack has the pages. */
CaromLessonPlayer *carom_lesson_player_new (CaromDocument *document, GtkStack *stack,
                                            CaromLessonPanel *panel);

/* NULL while none is open. */
CaromLesson *carom_lesson_player_get_lesson (CaromLessonPlayer *self);
guint carom_lesson_player_get_index (CaromLessonPlayer *self);
CaromPage *carom_lesson_player_get_page (CaromLessonPlayer *self);

/* Where the user left off. It asks first about an unsaved scene, and may be refused. */
void carom_lesson_player_start (CaromLessonPlayer *self, CaromLesson *lesson);

/* Leaves the scene as it is. */
void carom_lesson_player_stop (CaromLessonPlayer *self);

/* While a lesson is edited there are no tasks and no progress. */
gboolean carom_lesson_player_is_editing (CaromLessonPlayer *self);
/* Takes a step as the one being edited, and leaves the scene as it is. */
void carom_lesson_player_edit (CaromLessonPlayer *self, CaromLesson *lesson, guint index);
void carom_lesson_player_finish_editing (CaromLessonPlayer *self);

/* Puts the step's own scene in place of the window's, without asking. */
void carom_lesson_player_reload (CaromLessonPlayer *self);
