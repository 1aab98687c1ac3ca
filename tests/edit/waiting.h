/* Waiting for work on other threads. */

#pragma once

#include "core/bounce/bounce.h"

/* Runs the main loop until @condition holds, and fails if that takes far too long. */
#define CAROM_WAIT_UNTIL(condition) \
  for (const gint64 since = g_get_monotonic_time (); !(condition);) \
  carom_wait_a_little (since, G_STRLOC ": " #condition)

void carom_wait_a_little (gint64 since, const char *awaited);

/* Takes @bounce, and runs the main loop until it is finalized. Background work holds its
 * simulation, so all work on it has then ended. */
void carom_wait_for_release (CaromBounce *bounce);
