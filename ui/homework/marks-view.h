/* A class's marks, with one pupil's wrong answers, the commonest mistakes and the files to check.
 */

#pragma once

#include "core/homework/marking.h"

#include <adwaita.h>

#define CAROM_TYPE_MARKS_VIEW (carom_marks_view_get_type ())
G_DECLARE_FINAL_TYPE (CaromMarksView, carom_marks_view, CAROM, MARKS_VIEW, AdwBin)

/* Takes the marking. */
void carom_marks_view_show (CaromMarksView *self, CaromMarking *marking);
const CaromMarking *carom_marks_view_get_marking (CaromMarksView *self);
