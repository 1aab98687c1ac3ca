/* The signs of LOR for the doubles around P: as computed, beside as they really are. */

#pragma once

#include "core/geometry/machine.h"
#include "ui/paint/pen.h"

/* Of height to width. */
#define CAROM_PATCH_RATIO 0.56

void carom_paint_patch (const CaromPen *pen, double width, double height, const CaromPatch *patch,
                        gboolean has_y_up);
