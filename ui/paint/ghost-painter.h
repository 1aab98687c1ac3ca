/* Where the balls would be, and how they would have got there, but for the last edit. */

#pragma once

#include "core/sim/cursor.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

void carom_paint_ghosts (const CaromPen *pen, const CaromViewport *viewport,
                         const CaromCursor *ghosts, const CaromCursor *present);
