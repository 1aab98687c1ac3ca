/* A step's overlays and tab, between the words of a lesson file and a page's view. */

#pragma once

#include "core/catalog/page-view.h"
#include "core/lessons/lesson.h"

/* @workspace is the step's scene. Errors start with the key at fault. */
gboolean carom_lesson_view_read (CaromPageView *view, const CaromLessonStep *step,
                                 CaromWorkspace *workspace, GError **error);
void carom_lesson_view_write (CaromPageView view, CaromLessonStep *step, CaromWorkspace *workspace);
