/* The scenes that come with Carom, built in from data/scenes. */

#pragma once

#include "core/scene/workspace.h"

typedef struct
{
  const char *name;
  const char *title;        /* Untranslated. */
  GType (*get_type) (void); /* Of its simulation. */
  gboolean has_program;
} CaromExample;

/* The first is the six-ball demonstration. The list ends with a NULL name. */
extern const CaromExample carom_examples[];

/* NULL if there is none. */
const CaromExample *carom_example_find (const char *name);
CaromScene *carom_example_load (const CaromExample *example);

/* The workspace's scene for a simulation of @type, which is made the default one if it has none. It
 * lasts as long as the workspace. */
CaromScene *carom_workspace_get_scene_of (CaromWorkspace *workspace, GType type);
