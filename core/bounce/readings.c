#include "core/bounce/readings.h"

typedef struct
{
  CaromReading reading;
  gint64 held_until;
} Slot;

struct _CaromReadings
{
  GArray *slots;
  guint frame; /* The last that was shown whole. */
};

static guint
get_last_whole_frame (const CaromBounceState *state)
{
  return state->progress.line == CAROM_BOUNCE_LINE_END ? state->frame : state->frame - 1;
}

CaromReadings *
carom_readings_new (void)
{
  CaromReadings *readings = g_new0 (CaromReadings, 1);

  readings->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  return readings;
}

void
carom_readings_free (CaromReadings *readings)
{
  g_array_unref (readings->slots);
  g_free (readings);
}

void
carom_readings_set (CaromReadings *readings, const CaromBounceState *state,
                    const CaromBounceSetup *setup)
{
  g_array_set_size (readings->slots, setup->starts->len);
  for (guint ball = 0; ball < setup->starts->len; ball++)
    g_array_index (readings->slots, Slot, ball) = (Slot){ carom_reading_new (state, setup, ball) };
  readings->frame = get_last_whole_frame (state);
}

void
carom_readings_advance (CaromReadings *readings, const CaromBounceState *state,
                        const CaromBounceSetup *setup, gint64 now)
{
  g_return_if_fail (readings->slots->len == setup->starts->len);

  for (guint ball = 0; ball < setup->starts->len; ball++)
    {
      Slot *slot = &g_array_index (readings->slots, Slot, ball);

      if (now < slot->held_until)
        continue;
      if (state->balls[ball].incident_frame > readings->frame)
        *slot = (Slot){ carom_reading_new_for_incident (state, setup, ball),
                        now + CAROM_READING_HOLD_TIME };
      else
        slot->reading = carom_reading_new (state, setup, ball);
    }
  readings->frame = get_last_whole_frame (state);
}

const CaromReading *
carom_readings_get (const CaromReadings *readings, guint ball)
{
  g_return_val_if_fail (ball < readings->slots->len, NULL);

  return &g_array_index (readings->slots, Slot, ball).reading;
}

CaromReading *
carom_readings_get_mutable (CaromReadings *readings, guint ball)
{
  return (CaromReading *) carom_readings_get (readings, ball);
}
