/* Every page, mode and window, for the tests that must hold in all of them. */

#pragma once

#include "tests/ui/fixture.h"

typedef struct
{
  const char *name;
  const char *example;
  const char *clicks[4]; /* The way there. */
} Place;

/* Adds a test under @prefix for each Place, which is its data. */
void add_place_tests (const char *prefix, GTestDataFunc test);

/* Sets up @fixture, and goes there. */
void enter_place (Fixture *fixture, const Place *place);
