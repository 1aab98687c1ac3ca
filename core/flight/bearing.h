/* Where something lies as seen from the ship, straight across the screen and never round its
 * edges. It is all in whole pixels, so that a class can check it by hand. The answers come from the
 * figures that are offered here, so the two agree. */

#pragma once

#include "core/figures/figure.h"
#include "core/flight/view.h"
#include "core/geometry/angles.h"

typedef struct
{
  CaromPair ship, nose, target; /* A, B and P of the LOR figure. */
  CaromHeading heading;         /* Of the target from the ship; undefined if they coincide. */
  int sign;                     /* LOR: +1 if the target is to the ship's left. */
  const char *advice;           /* Translated, such as "turn left" or "straight ahead". */
} CaromBearing;

/* What to take a bearing of: @selected if that is a rock or a bullet in play, or else the nearest
 * rock, on the screen if any is. CAROM_NO_ACTOR in the ship simulation, which has neither. */
guint carom_bearing_choose_target (const CaromFlightView *view, guint selected);

/* For CAROM_NO_ACTOR, the target is the middle of the screen, where the ship starts. */
CaromBearing carom_bearing_find (const CaromFlightView *view, guint actor);

CaromFigure *carom_bearing_to_heading_figure (const CaromBearing *bearing);
CaromFigure *carom_bearing_to_lor_figure (const CaromBearing *bearing);

/* The ship's own heading: from the ship to a point straight ahead of it. */
CaromFigure *carom_bearing_to_nose_figure (const CaromBearing *bearing);
