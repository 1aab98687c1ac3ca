/* A run as CSV, in the columns that its simulation names. */

#pragma once

#include "core/sim/simulation.h"

#include <gio/gio.h>
#include <stdio.h>

typedef enum
{
  CAROM_TRACE_EVENTS,
  CAROM_TRACE_EVERY_MOVE,
} CaromTraceDetail;

/* Writes as it runs, and stops early once @output has an error. A simulation that traces whole
 * frames has no use for @detail. */
void carom_trace_write (CaromSimulation *simulation, guint n_frames, CaromTraceDetail detail,
                        FILE *output);

/* The events, to a file that is replaced whole or not at all. */
gboolean carom_trace_save (CaromSimulation *simulation, guint n_frames, GFile *file,
                           GCancellable *cancellable, GError **error);
