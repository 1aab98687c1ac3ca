/* The labels beside the balls: the mask, the look-up, and any mishap. Where there is not room for
 * all, the selected ball comes first, then those with an event. */

#pragma once

#include "ui/paint/ball-painter.h"

typedef struct _CaromCallouts CaromCallouts;

CaromCallouts *carom_callouts_new (const CaromViewport *viewport, const CaromBalls *balls);
void carom_callouts_free (CaromCallouts *callouts);

/* @reading must outlive the callouts. One that its ball has left behind names the ball. */
void carom_callouts_add (CaromCallouts *callouts, const CaromReading *reading, CaromPoint anchor,
                         double clearance, gboolean is_left_behind);
void carom_callouts_avoid (CaromCallouts *callouts, CaromRect obstacle);
void carom_callouts_paint (CaromCallouts *callouts, const CaromPen *pen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromCallouts, carom_callouts_free)
