/* Reading the time and memory that a benchmark uses. A missed target is printed, not failed, since
 * it may only mean a busy machine. */

#pragma once

#include <glib.h>

/* In milliseconds. */
double carom_get_processor_time (void);

/* In bytes, or NaN except on Linux. @process is an id, or "self". */
double carom_get_peak_memory (const char *process);

/* Sorts @values. */
double carom_get_percentile (double *values, guint n_values, guint percent);

const char *carom_judge (gboolean is_met);
