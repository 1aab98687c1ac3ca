/* The scenes that come with Carom, built in from data/scenes. */

#pragma once

#include "core/scene/scene.h"

typedef struct
{
  const char *name;
  const char *title; /* Untranslated. */
} CaromExample;

/* The first is the six-ball demonstration. The list ends with a NULL name. */
extern const CaromExample carom_examples[];

/* NULL if there is none. */
const CaromExample *carom_example_find (const char *name);
CaromScene *carom_example_load (const CaromExample *example);
