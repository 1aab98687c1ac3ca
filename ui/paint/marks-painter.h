/* The marks along a timeline: events and their key, bookmarks and a scale of frames. */

#pragma once

#include "core/debug/debugger.h"
#include "ui/paint/pen.h"

/* Frame 0 is at @track's left and the chart's end at its right. Marks stand on it, and the scale
 * and the key hang below. */
void carom_paint_marks (const CaromPen *pen, CaromRect track, CaromDebugger *debugger);
