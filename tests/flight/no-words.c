/* Stands in for a flight's words, whose numbers are formatted with the maths library, so that
 * test-golden can link the rules without it. */

#include "core/flight/story.h"

char *
carom_flight_summarize (const CaromFlightState *state)
{
  return g_strdup ("");
}

char *
carom_sprite_name (guint actor)
{
  return g_strdup ("");
}
