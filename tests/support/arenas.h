/* Arenas for tests to work on. None of these can fail. */

#pragma once

#include "core/arena/arena.h"
#include "core/sim/cursor.h"

#define CAROM_PIXEL(x, y) ((CaromLatticePoint){ (x) *CAROM_FIXED_ONE, (y) *CAROM_FIXED_ONE })

/* Each list is of items as in a scene file, with semicolons between them. */
CaromSimulation *carom_sample_arena (const char *walls, const char *balls, const char *guards,
                                     int speed);

/* Adds the walls of a closed room with @n_corners, some of them sharp. The middle of the screen is
 * in it. */
void carom_sample_add_room (CaromArenaSetup *setup, GRand *rand, guint n_corners);

/* A point near the middle of the screen, which is inside every such room. */
CaromLatticePoint carom_sample_inner_point (GRand *rand);

/* Runs on to the next sub-step with @event, which must come soon. */
void carom_sample_run_to_event (CaromCursor *cursor, CaromArenaEvent event);
