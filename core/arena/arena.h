/* The arena as a simulation for the debugger: balls that bounce off walls at any angle, and guards
 * that watch for them. Its actors are the balls, and its state is a CaromArenaState. */

#pragma once

#include "core/arena/rule.h"

#define CAROM_TYPE_ARENA (carom_arena_get_type ())
G_DECLARE_FINAL_TYPE (CaromArena, carom_arena, CAROM, ARENA, CaromSimulation)

/* Fails as carom_arena_setup_check() does. */
CaromSimulation *carom_arena_new (const CaromArenaSetup *setup, GError **error);

/* @simulation is an arena. */
const CaromArenaSetup *carom_arena_get_setup (CaromSimulation *simulation);
