/* Where a sprite lies as seen from the ship, straight across the screen and never round its edges.
 * The answers come from the figures that are offered here, so the two agree. */

#pragma once

#include "core/figures/figure.h"
#include "core/flight/view.h"
#include "core/geometry/angles.h"

typedef struct
{
  CaromPair ship, nose, target; /* A, B and P of the LOR figure. */
  CaromHeading heading;         /* Of the target from the ship; undefined if they coincide. */
  int sign;                     /* LOR: +1 if the target is to the ship's left. */
  const char *advice;           /* Translated, such as "turn left" or "dead ahead". */
} CaromBearing;

/* For the ship itself, the target is where its latest step points: it is drifting that way. */
CaromBearing carom_bearing_find (const CaromFlightView *view, guint actor);

CaromFigure *carom_bearing_to_heading_figure (const CaromBearing *bearing);
CaromFigure *carom_bearing_to_lor_figure (const CaromBearing *bearing);
