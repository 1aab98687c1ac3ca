/* Flights for tests to work on. None of these can fail. */

#pragma once

#include "core/flight/view.h"

/* @holds are as on the command line. */
CaromSimulation *carom_sample_flight (GType type, guint32 seed, const char *holds);

/* Random buttons, each set of them held for a while, with more thrust than braking. */
CaromSimulation *carom_sample_random_flight (GType type, GRand *rand, guint n_frames);

/* The buttons that turn the ship toward the nearest rock on the screen, and fire once it is near
 * enough ahead. */
CaromButtons carom_sample_aim (const CaromFlightView *view);

/* Records a frame more on the tape of @cursor's flight, at whose end it stands, and runs it. */
void carom_sample_fly (CaromCursor *cursor, CaromButtons buttons);
