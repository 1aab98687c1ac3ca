/* How near a run came to a condition such as "heading=270 and speed>=16": of the moments at which
 * the fewest of its comparisons failed, the first with the nearest number. It starts out as zeros.
 */

#pragma once

#include "core/sim/condition.h"

typedef struct
{
  const CaromCondition *comparison; /* The first that failed. NULL if there is none to tell of. */
  int value;                        /* Of its field. */
  guint frame;
  guint n_failed;
  guint last_frame;    /* Of those moments. */
  gboolean has_varied; /* Between them. */
} CaromNearMiss;

/* Call it at each sub-step. @condition must outlast @miss. */
void carom_near_miss_note (CaromNearMiss *miss, const CaromCondition *condition,
                           const CaromCursor *cursor);

/* A sentence with the number that was reached and the one that was needed, or NULL. */
char *carom_near_miss_describe (const CaromNearMiss *miss);
