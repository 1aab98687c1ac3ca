/* A maze as text: a line a row, "#" for wall and "." for free. */

#pragma once

#include "core/bounce/maze.h"

/* A space is free too, short lines are padded with free pixels, and empty lines before and after
 * the maze are ignored. */
CaromMaze *carom_maze_parse (const char *text, GError **error);

/* Whether @text has no characters but these. */
gboolean carom_text_is_plain_maze (const char *text);

/* Fails past the limit, and names it. */
gboolean carom_maze_check_size (guint width, guint height, GError **error);

/* Sets row @y from @length characters, which must fit. Errors name the column. */
gboolean carom_maze_parse_row (CaromMaze *maze, int y, const char *row, gsize length,
                               GError **error);

char *carom_maze_format_row (const CaromMaze *maze, int y);
char *carom_maze_format (const CaromMaze *maze);
