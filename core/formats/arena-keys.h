/* An arena's part of a scene file, and its walls and balls as the command line gives them. */

#pragma once

#include "core/arena/arena.h"
#include "core/formats/key-reader.h"

#define CAROM_ARENA_GROUP "Arena"

/* These add to @setup from "X1,Y1,X2,Y2" and "X,Y,HEADING". A coordinate is taken to the nearest
 * 4096th. */
gboolean carom_arena_setup_parse_wall (CaromArenaSetup *setup, const char *text, GError **error);
gboolean carom_arena_setup_parse_ball (CaromArenaSetup *setup, const char *text, GError **error);

CaromSimulation *carom_arena_read_keys (CaromKeyReader *reader, GError **error);
void carom_arena_write_keys (CaromSimulation *simulation, GKeyFile *file);
