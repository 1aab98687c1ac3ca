/* Chooses which move to show beside each ball, as a CaromReading. A look-up lasts one frame, too
 * short to read while the simulation runs, so a running ball's event is held for a moment of real
 * time. */

#pragma once

#include "core/bounce/reading.h"

#define CAROM_READING_HOLD_TIME (1200 * G_TIME_SPAN_MILLISECOND)

typedef struct _CaromReadings CaromReadings;

CaromReadings *carom_readings_new (void);
void carom_readings_free (CaromReadings *readings);

/* Shows exactly this state, and lets go of all that was held. */
void carom_readings_set (CaromReadings *readings, const CaromBounceState *state,
                         const CaromBounceSetup *setup);

/* Shows a later state of the same run, at the monotonic time @now. */
void carom_readings_advance (CaromReadings *readings, const CaromBounceState *state,
                             const CaromBounceSetup *setup, gint64 now);

const CaromReading *carom_readings_get (const CaromReadings *readings, guint ball);
CaromReading *carom_readings_get_mutable (CaromReadings *readings, guint ball);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromReadings, carom_readings_free)
