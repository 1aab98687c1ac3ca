/* The flights' parts of a scene file. */

#pragma once

#include "core/flight/flight.h"
#include "core/formats/key-reader.h"

#define CAROM_SHIP_GROUP "Ship"
#define CAROM_ASTEROID_GROUP "Asteroid"

CaromSimulation *carom_ship_read_keys (CaromKeyReader *reader, GError **error);
void carom_ship_write_keys (CaromSimulation *simulation, GKeyFile *file);

CaromSimulation *carom_asteroid_read_keys (CaromKeyReader *reader, GError **error);
void carom_asteroid_write_keys (CaromSimulation *simulation, GKeyFile *file);
