/* The marks along a timeline: events, bookmarks and a scale of frames. */

#pragma once

#include "core/debug/debugger.h"
#include "ui/paint/pen.h"

#define CAROM_MARKS_HEIGHT 16

/* Frame 0 is at @track's left and the chart's end at its right. Marks stand on it, and the scale
 * hangs below. */
void carom_paint_marks (const CaromPen *pen, CaromRect track, CaromDebugger *debugger);
