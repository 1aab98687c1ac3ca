/* Takes a window into a lesson and out again, and between doing it and editing it. It is the
 * "lessons" actions: start with a name in the course, open, new, edit, finish, close and forget. */

#pragma once

#include "app/lessons/lesson-host.h"
#include "core/exercises/exercise.h"

#define CAROM_TYPE_LESSONS (carom_lessons_get_type ())
G_DECLARE_FINAL_TYPE (CaromLessons, carom_lessons, CAROM, LESSONS, GSimpleActionGroup)

/* Puts the lesson's strips in @slot. The host's window owns it, and gets its actions. */
CaromLessons *carom_lessons_new (const CaromLessonHost *host, GtkBox *slot);

/* Starts the lesson in @load, or edits one that was recovered, once the document has been left. */
void carom_lessons_open (CaromLessons *self, CaromLoad *load);
/* Ends any lesson without asking. The caller then gives the document other content. */
void carom_lessons_stop (CaromLessons *self);

/* Those that are practised in the lesson that is being done, if there is one. */
CaromTopicSet carom_lessons_list_topics (CaromLessons *self);

/* While a lesson is edited, this makes @workspace the step's scene. Otherwise it returns FALSE. */
gboolean carom_lessons_offer_scene (CaromLessons *self, CaromWorkspace *workspace);
