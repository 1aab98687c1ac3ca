/* How a step's page is dressed: what a scene file does not hold. */

#pragma once

#include "core/lessons/lesson.h"

typedef struct
{
  guint overlays;  /* The bits of the page's painter. */
  const char *tab; /* The name of a page of its details. */
  gboolean shows_fates;
} CaromLessonView;

/* @workspace is the step's scene. Errors start with the key at fault. */
gboolean carom_lesson_view_read (CaromLessonView *view, const CaromLessonStep *step,
                                 CaromWorkspace *workspace, GError **error);

/* Makes @workspace, seen as @view, the step's scene. */
void carom_lesson_view_write (const CaromLessonView *view, CaromLessonStep *step,
                              CaromWorkspace *workspace);
