/* A maze as text: a line a row, "#" for wall and "." for free. */

#pragma once

#include "core/bounce/maze.h"

/* A space is free too, short lines are padded with free pixels, and empty lines before and after
 * the maze are ignored. */
CaromMaze *carom_maze_parse (const char *text, GError **error);

/* Sets row @y from @length characters, which must fit. Errors name the column. */
gboolean carom_maze_parse_row (CaromMaze *maze, int y, const char *row, gsize length,
                               GError **error);

char *carom_maze_format_row (const CaromMaze *maze, int y);
char *carom_maze_format (const CaromMaze *maze);
