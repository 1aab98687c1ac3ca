/* The shapes that stand for events on a timeline, and the key that names them. */

#pragma once

#include "core/sim/vocabulary.h"
#include "ui/paint/pen.h"

#define CAROM_MARKS_HEIGHT 16

/* A mark that stands on @foot. */
void carom_paint_event_mark (const CaromPen *pen, CaromEventMark mark, CaromPoint foot);

/* Names the marks of @events in the middle of @room. If they do not all fit, the plainest are left
 * out. Returns the place that it took. */
CaromRect carom_paint_event_key (const CaromPen *pen, const CaromVocabulary *vocabulary,
                                 CaromEventSet events, CaromRect room, double size);
