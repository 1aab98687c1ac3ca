/* Readings of a ball that a custom rule moves. They have none of the built-in rule's four probes:
 * the program's own are listed here, along with its record. */

#pragma once

#include "core/bounce/custom/custom-rule.h"
#include "core/bounce/reading.h"
#include "core/sim/narration.h"

/* The move under way, or else the ball's latest. */
CaromReading carom_custom_reading_new (const CaromBounceState *state, const CaromBounceSetup *setup,
                                       guint ball);
CaromReading carom_custom_reading_new_for_incident (const CaromBounceState *state,
                                                    const CaromBounceSetup *setup, guint ball);

/* --- These take a reading that has a custom setup --- */

/* The move's record, of which the first @n_steps have run. NULL before the ball's first move. */
CaromRecord *carom_reading_dup_record (const CaromReading *reading, guint *n_steps);

/* The same move as it stood after @n_steps of its record, before its end. */
CaromReading carom_custom_reading_rewind (const CaromReading *reading, guint n_steps);

/* The calls of wall() so far, in order, as CaromProbe. */
GArray *carom_reading_list_probes (const CaromReading *reading);

/* Its probes and its look-up, for a screen reader. */
char *carom_custom_reading_describe (const CaromReading *reading);

/* Its line is the number of one of the program's. */
CaromNarration carom_custom_reading_narrate (const CaromReading *reading);
