/* A class's marks for the teacher to read and change, with one pupil's wrong answers, the commonest
 * mistakes and what to check. It emits "failed" with a GError if a change cannot be kept. */

#pragma once

#include "core/homework/marking.h"

#include <adwaita.h>

#define CAROM_TYPE_MARKS_VIEW (carom_marks_view_get_type ())
G_DECLARE_FINAL_TYPE (CaromMarksView, carom_marks_view, CAROM, MARKS_VIEW, AdwBin)

/* Takes the marking. */
void carom_marks_view_show (CaromMarksView *self, CaromMarking *marking);
const CaromMarking *carom_marks_view_get_marking (CaromMarksView *self);

/* Takes back the last change to a mark, if there has been one since the marking was shown. */
void carom_marks_view_undo (CaromMarksView *self);
