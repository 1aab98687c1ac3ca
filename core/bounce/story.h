/* Describes a ball's move in words, for the narration, the labels and the event list. */

#pragma once

#include "core/bounce/reading.h"
#include "core/sim/narration.h"

CaromNarration carom_reading_narrate (const CaromReading *reading);

/* The weights of the set probes and their total, as in "8 + 1 = 9". */
char *carom_reading_format_sum (const CaromReading *reading);

/* The cell that was consulted, as in "table[9][6] = 4". */
char *carom_reading_format_look_up (const CaromReading *reading);

/* A few words for a row of the event list. */
char *carom_move_summarize (const CaromMove *move);

/* The probes, the mask and the look-up in words, for a screen reader. */
char *carom_reading_describe (const CaromReading *reading);
