/* The labels beside the balls. A contact has a boxed one, with its mask, its look-up and any
 * mishap; any other ball has only its mask, in small print. Where there is not room for all, the
 * selected ball comes first, then mishaps, then bounces. */

#pragma once

#include "ui/paint/ball-painter.h"

typedef struct _CaromCallouts CaromCallouts;

CaromCallouts *carom_callouts_new (const CaromViewport *viewport, const CaromBalls *balls);
void carom_callouts_free (CaromCallouts *callouts);

void carom_callouts_add (CaromCallouts *callouts, const CaromReading *reading, CaromPoint anchor,
                         double clearance);
void carom_callouts_avoid (CaromCallouts *callouts, CaromRect obstacle);
void carom_callouts_paint (CaromCallouts *callouts, const CaromPen *pen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromCallouts, carom_callouts_free)
