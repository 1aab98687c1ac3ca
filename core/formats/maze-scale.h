/* Enlarges a maze whose walls are too thin for the probes, which miss a wall of one pixel. */

#pragma once

#include "core/bounce/maze.h"

/* Whether most of its wall is in no block of two by two pixels. */
gboolean carom_maze_has_thin_walls (const CaromMaze *maze);

/* The largest factor that keeps a maze of this size within the limit. */
int carom_maze_get_largest_scale (int width, int height);

/* The factor to offer for thin walls. It is 1 if the maze has no room to grow. */
int carom_maze_suggest_scale (const CaromMaze *maze);

/* Each pixel becomes @factor by @factor pixels. Fails past the limit. */
CaromMaze *carom_maze_scale (const CaromMaze *maze, int factor, GError **error);
