/* The programs that come with Carom, built in from data/programs. */

#pragma once

#include "core/programs/program.h"

/* Their names, in alphabetical order. */
GStrv carom_built_in_programs_list (void);

/* The error lists the names that there are. */
CaromProgram *carom_built_in_program_load (const char *name, GError **error);
