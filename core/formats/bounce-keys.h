/* A bounce simulation's part of a scene file. */

#pragma once

#include "core/bounce/bounce.h"
#include "core/formats/key-reader.h"

CaromSimulation *carom_bounce_read_keys (CaromKeyReader *reader, GError **error);
void carom_bounce_write_keys (CaromSimulation *simulation, GKeyFile *file);

/* Reads "x,y,direction", as in a scene file and on the command line. */
gboolean carom_start_parse (const char *text, CaromWays ways, CaromStart *start, GError **error);
