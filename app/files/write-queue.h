/* Keeps the writes to each file in the order that they were asked for. A write that the user has
 * given up on still goes on to its end, and must not land after a newer one. */

#pragma once

#include <gio/gio.h>

typedef struct _CaromWriteTurn CaromWriteTurn;

CaromWriteTurn *carom_write_queue_join (GFile *file);
/* On a thread. It returns once all earlier turns for the same file have left. */
void carom_write_queue_wait (const CaromWriteTurn *turn);
/* Frees @turn. */
void carom_write_queue_leave (CaromWriteTurn *turn);
