/* The tables and programs that arguments name. */

#pragma once

#include "core/bounce/table-private.h"
#include "core/programs/program.h"

/* If the user @asked_for_ways, a table of other ways is an error. */
gboolean carom_input_table (const char *path, CaromWays ways, gboolean asked_for_ways,
                            CaromTable *table, GError **error);

CaromProgram *carom_input_program (const char *path, GError **error);
