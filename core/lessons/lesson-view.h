/* A step's overlays, tab and tools, between the words of a lesson file and a page's view. */

#pragma once

#include "core/catalog/page-view.h"
#include "core/lessons/lesson.h"

/* @workspace is the step's scene. Errors start with the key at fault. */
gboolean carom_lesson_view_read (CaromPageView *view, const CaromLessonStep *step,
                                 CaromWorkspace *workspace, GError **error);
void carom_lesson_view_write (CaromPageView view, CaromLessonStep *step, CaromWorkspace *workspace);

/* Those that the step asks for or makes its moves with, and those that change what its goal lets
 * the pupil change. */
CaromTools carom_lesson_step_find_tools (const CaromLessonStep *step, CaromWorkspace *workspace);
