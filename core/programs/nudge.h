/* Changes a number in a line of a program by steps of its last digit. */

#pragma once

#include <glib.h>

/* @line with the number at byte @index changed, or NULL if no plain number is there. A plus or a
 * minus before it counts as its sign, so x-1 goes up to x+0 and x+1. @end, unless NULL, gets the
 * byte after the new number. */
char *carom_nudge_number (const char *line, int index, int steps, int *end);
