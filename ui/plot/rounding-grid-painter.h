/* The signs of LOR for the doubles around P: as computed, beside as they really are. */

#pragma once

#include "core/geometry/machine.h"
#include "ui/paint/pen.h"

/* Of height to width. */
#define CAROM_ROUNDING_GRID_RATIO 0.56

void carom_paint_rounding_grid (const CaromPen *pen, double width, double height,
                                const CaromRoundingGrid *grid, gboolean has_y_up);
