#include "core/flight/edits.h"

#include "core/flight/flight.h"

static CaromFlight *
get_flight (CaromDebugger *debugger)
{
  return CAROM_FLIGHT (carom_scene_get_simulation (carom_debugger_get_scene (debugger)));
}

void
carom_flight_start_anew (CaromDebugger *debugger)
{
  carom_flight_start_with_seed (debugger, carom_flight_get_seed (get_flight (debugger)));
}

void
carom_flight_start_with_seed (CaromDebugger *debugger, guint32 seed)
{
  CaromFlight *old = get_flight (debugger);

  carom_debugger_restart (debugger);
  if (seed == carom_flight_get_seed (old) && carom_debugger_get_recording_length (debugger) == 0)
    return;

  g_autoptr (CaromSimulation) flight = carom_flight_new (G_OBJECT_TYPE (old), seed, NULL);
  carom_scene_set_simulation (carom_debugger_get_scene (debugger), flight);
}
