/* Describes in words what happens in Ship and Asteroid. Each cursor here must be of one of them. */

#pragma once

#include "core/flight/flight.h"
#include "core/sim/cursor.h"
#include "core/sim/narration.h"

/* The last sub-step. After a whole frame, its chief event, or else what @selected did. */
CaromNarration carom_flight_narrate (const CaromCursor *cursor, guint selected);

/* A few words on the event of the last sub-step, for a row of the event list. */
char *carom_flight_summarize (const CaromFlightState *state);

/* "Ship", "Bullet 2" or "Rock 3". */
char *carom_sprite_name (guint actor);
