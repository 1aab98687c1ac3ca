/* How near a bullet came to a rock that it did not hit, and why that was not enough. */

#pragma once

#include "core/flight/view.h"

/* A bullet's own, once it has begun to draw away. For the ship or a rock, of its misses since the
 * last hit: the nearest by a bullet that is in sight, or else the latest. NULL if there is none. */
const CaromMissView *carom_flight_find_miss (const CaromFlightView *view, guint actor);

/* A sentence on how near it came, and when. */
char *carom_miss_describe (const CaromMissView *miss);

/* A sentence on the axis where the boxes failed to meet. */
const char *carom_miss_explain (const CaromMissView *miss);
