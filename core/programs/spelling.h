/* Finds the names that are probably misspelt in a program that compiles. Lua allows them, and would
 * fail only on reaching one, or never. */

#pragma once

#include "core/programs/program.h"

/* A sentence on the first such name, with its @line, or NULL. @given are the names that the program
 * is given besides Lua's own, and end with NULL. */
char *carom_program_find_misspelling (const CaromProgram *program, const char *const *given,
                                      int *line);
