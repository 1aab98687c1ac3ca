/* The six balls' scene, made larger. */

#pragma once

#include "core/bounce/bounce.h"

/* The maze of the six balls, repeated to fill the size. */
CaromMaze *carom_tile_maze (int width, int height);

/* That maze with balls at seeded random starts, each of which bounces for ever. */
CaromSimulation *carom_crowd_new (guint n_balls, int width, int height);
