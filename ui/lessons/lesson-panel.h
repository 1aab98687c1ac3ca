/* A lesson's step as the pupil reads it, in a strip above the page. Its buttons work the "lesson"
 * and "lessons" actions. It marks a question itself, and emits "solved" for a right answer. It
 * keeps one height throughout a step. */

#pragma once

#include "core/lessons/lesson.h"
#include "ui/common/mode-bin.h"

#define CAROM_TYPE_LESSON_PANEL (carom_lesson_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaromLessonPanel, carom_lesson_panel, CAROM, LESSON_PANEL, CaromModeBin)

/* The step must last until another is shown, or the panel is hidden. */
void carom_lesson_panel_show (CaromLessonPanel *self, const CaromLesson *lesson, guint index,
                              gboolean is_done);

/* Gives the focus to the box for a typed answer, if the step has one and needs no keys that it
 * would take. */
void carom_lesson_panel_focus_answer (CaromLessonPanel *self);
gboolean carom_lesson_panel_answer_has_focus (CaromLessonPanel *self);

void carom_lesson_panel_mark_done (CaromLessonPanel *self);

/* Says that the scene may no longer be the one that the step describes. */
void carom_lesson_panel_note_changes (CaromLessonPanel *self);

/* The first is for when a check of the goal starts. @shortfall is NULL if the goal is met. */
void carom_lesson_panel_withdraw_verdict (CaromLessonPanel *self);
void carom_lesson_panel_judge (CaromLessonPanel *self, const char *shortfall);

/* Says that a missed goal was checked before the scene's latest change. */
void carom_lesson_panel_outdate_verdict (CaromLessonPanel *self);

void carom_lesson_panel_give_hint (CaromLessonPanel *self);

/* Gives a question's answer, or says that the goal's solution is showing. */
void carom_lesson_panel_explain (CaromLessonPanel *self);
