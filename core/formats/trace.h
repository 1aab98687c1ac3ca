/* A run as CSV, in the columns that its simulation names. */

#pragma once

#include "core/sim/simulation.h"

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
