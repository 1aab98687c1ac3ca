/* Scene files, for tests that care only for the simulation's part of them. */

#pragma once

#include "core/catalog/scene-file.h"

CaromScene *carom_scene_parse (const char *text, GError **error);
char *carom_scene_format (CaromScene *scene);
CaromScene *carom_scene_load (GFile *file, GError **error);
gboolean carom_scene_save (CaromScene *scene, GFile *file, GError **error);
