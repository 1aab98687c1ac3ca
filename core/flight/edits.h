/* Edits of a flight's scene. Each is one step to undo. */

#pragma once

#include "core/debug/debugger.h"

/* These pause at frame 0 with an empty recording. The first keeps the seed, and is no edit if the
 * recording is empty already. @seed is at most CAROM_MAX_SEED. */
void carom_flight_start_anew (CaromDebugger *debugger);
void carom_flight_start_with_seed (CaromDebugger *debugger, guint32 seed);
