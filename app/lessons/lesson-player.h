/* Takes a pupil through a lesson's steps. It is the "lesson" actions: next, previous, restart,
 * resume, hint, check and solution; and for a clicker, reveal, which makes the step's moves and
 * then gives its solution, and conceal, which takes those back. */

#pragma once

#include "app/lessons/lesson-host.h"
#include "app/lessons/progress-store.h"
#include "ui/lessons/lesson-panel.h"

#define CAROM_TYPE_LESSON_PLAYER (carom_lesson_player_get_type ())
G_DECLARE_FINAL_TYPE (CaromLessonPlayer, carom_lesson_player, CAROM, LESSON_PLAYER,
                      GSimpleActionGroup)

/* A player as a window's document. It is modified only if the pupil's work could not be stored with
 * their progress, and saving writes one step's scene to a scene file. */
extern const CaromDocumentKind carom_lesson_player_document;

/* For a lesson's last step, or the one where the user left off. */
#define CAROM_LAST_STEP (-1)
#define CAROM_STEP_LEFT_OFF (-2)

CaromLessonPlayer *carom_lesson_player_new (const CaromLessonHost *host, CaromLessonPanel *panel);

/* Two windows in one lesson would store over each other's work. So if another is in @load's lesson,
 * this raises that window and returns TRUE. */
gboolean carom_lesson_player_defer (CaromLessonPlayer *self, const CaromLoad *load);
/* Takes the lesson and the progress from @load. Without progress, nothing is stored. */
void carom_lesson_player_start (CaromLessonPlayer *self, CaromLoad *load, int index);
/* Leaves the scene as it is. */
void carom_lesson_player_stop (CaromLessonPlayer *self);
/* Stores the pupil's last edit now. */
void carom_lesson_player_flush (CaromLessonPlayer *self);

/* Deletes the user's progress, and starts every window's lesson afresh. */
void carom_lesson_player_forget_all (GtkWindow *window, CaromStoredFunc forgotten, gpointer owner);

/* NULL while it is stopped. */
CaromLesson *carom_lesson_player_get_lesson (CaromLessonPlayer *self);
guint carom_lesson_player_get_index (CaromLessonPlayer *self);
