/* A flight in words. Each cursor is a flight's. */

#pragma once

#include "core/sim/cursor.h"
#include "core/sim/narration.h"

/* The last sub-step. After a whole frame, its chief event, or else what @selected did. */
CaromNarration carom_flight_narrate (const CaromCursor *cursor, guint selected);
