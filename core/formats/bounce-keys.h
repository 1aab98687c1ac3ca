/* A bounce simulation's part of a scene file. */

#pragma once

#include "core/bounce/bounce.h"
#include "core/formats/key-reader.h"

#define CAROM_MAZE_GROUP "Maze"

CaromSimulation *carom_bounce_read_keys (CaromKeyReader *reader, GError **error);
void carom_bounce_write_keys (CaromSimulation *simulation, GKeyFile *file);

/* These read "8" or "4", and "x,y,direction", as in a scene file and on the command line. */
gboolean carom_ways_parse (const char *text, CaromWays *ways, GError **error);
gboolean carom_start_parse (const char *text, CaromWays ways, CaromStart *start, GError **error);
