/* The mazes and tables that arguments name. */

#pragma once

#include "core/bounce/maze.h"
#include "core/bounce/table-private.h"
#include "core/programs/program.h"

/* The entry for --wall. */
GOptionEntry carom_wall_option (char **wall);

/* @wall is the value of --wall, or NULL. Tells the user if the picture is scaled. */
CaromMaze *carom_input_maze (const char *path, const char *wall, GError **error);

/* If the user @asked_for_ways, a table of other ways is an error. */
gboolean carom_input_table (const char *path, CaromWays ways, gboolean asked_for_ways,
                            CaromTable *table, GError **error);

CaromProgram *carom_input_program (const char *path, GError **error);
