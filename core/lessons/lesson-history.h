/* A lesson that is being edited, with every change to undo. It emits "edited" after each. */

#pragma once

#include "core/lessons/lesson.h"

/* What the editor shows. */
typedef struct
{
  guint step;
  gboolean is_solution;
} CaromLessonPlace;

#define CAROM_TYPE_LESSON_HISTORY (carom_lesson_history_get_type ())
G_DECLARE_FINAL_TYPE (CaromLessonHistory, carom_lesson_history, CAROM, LESSON_HISTORY, GObject)

CaromLessonHistory *carom_lesson_history_new (CaromLesson *lesson);

CaromLesson *carom_lesson_history_get_lesson (CaromLessonHistory *self);
CaromLessonPlace carom_lesson_history_get_place (CaromLessonHistory *self);
/* Moving is not an edit. */
void carom_lesson_history_set_place (CaromLessonHistory *self, CaromLessonPlace place);

/* Makes @lesson the present one, and goes to @place. Changes that follow each other with the same
 * @run, unless that is 0, are undone together, as the letters of a sentence should be. */
void carom_lesson_history_commit (CaromLessonHistory *self, CaromLesson *lesson,
                                  CaromLessonPlace place, guint run);

/* Undoing and redoing go to the place of the change. */
gboolean carom_lesson_history_can_undo (CaromLessonHistory *self);
gboolean carom_lesson_history_can_redo (CaromLessonHistory *self);
void carom_lesson_history_undo (CaromLessonHistory *self);
void carom_lesson_history_redo (CaromLessonHistory *self);

gboolean carom_lesson_history_is_modified (CaromLessonHistory *self);
void carom_lesson_history_mark_saved (CaromLessonHistory *self);
