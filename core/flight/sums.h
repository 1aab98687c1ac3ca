/* The formulas that move a flight's sprites, written out step by step with this frame's numbers. */

#pragma once

#include "core/figures/working.h"
#include "core/flight/view.h"

/* For the ship, its step and its latest wrap; for another sprite, its glide and bearing. In
 * Asteroid, the sprite's latest hit or contact follows. It has no verdict. */
CaromWorking *carom_flight_work (const CaromFlightView *view, guint selected);

/* Only the formula that a prediction calls for. */
CaromWorking *carom_flight_work_givens (const CaromFlightView *view);

/* To four places, with a true minus sign. */
char *carom_format_pixels (double pixels);

/* Such as "x = (255.5 + 1.25) mod 256 = 0.75". */
char *carom_format_wrap (const CaromAxisWrap *wrap, const char *axis);
