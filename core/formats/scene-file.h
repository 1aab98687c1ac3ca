/* The .carom file. docs/scene-format.md describes it. */

#pragma once

#include "core/scene/scene.h"

#include <gio/gio.h>

#define CAROM_SCENE_FORMAT_VERSION 1

CaromScene *carom_scene_parse (const char *text, GError **error);
char *carom_scene_format (CaromScene *scene);

/* Errors name the file. */
CaromScene *carom_scene_load (GFile *file, GError **error);

/* Replaces the file whole or not at all, and marks the scene saved. */
gboolean carom_scene_save (CaromScene *scene, GFile *file, GError **error);

/* The simulation's name in files and on the command line. */
const char *carom_simulation_get_name (CaromSimulation *simulation);
