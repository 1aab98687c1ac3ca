/* The fields, events and pseudo-code by which Ship and Asteroid describe themselves to the
 * debugger. */

#pragma once

#include "core/flight/state.h"

extern const CaromVocabulary carom_ship_vocabulary;
extern const CaromVocabulary carom_asteroid_vocabulary;

gboolean carom_flight_read_field (const CaromFlightState *state, guint actor, int key, int *value);
