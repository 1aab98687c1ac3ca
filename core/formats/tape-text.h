/* Buttons as text, as in "U:1-30,R:10-40,A:7": each is held over an inclusive range of frames. */

#pragma once

#include "core/sim/tape.h"

/* The tape ends with the last range. Ranges may overlap, and come in any order. */
CaromTape *carom_tape_parse (const char *text, GError **error);
/* In order of their first frames. */
char *carom_tape_format (const CaromTape *tape);
