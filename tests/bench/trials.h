/* Timing a debugger. */

#pragma once

#include "tests/support/driver.h"

/* Does something once at a random place, and returns the time of the part that counts. */
typedef GTimeSpan CaromTrial (CaromDriver *driver, GRand *rand);

/* @target is in milliseconds. */
void carom_measure (const char *name, CaromTrial *trial, CaromDriver *driver, double target);
void carom_measure_size (const CaromDriver *driver);

double carom_span_to_milliseconds (GTimeSpan span);
