/* A flight in words. Each cursor is a flight's. */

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
