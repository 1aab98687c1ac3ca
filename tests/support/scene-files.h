/* Scene files, for tests that care only for the simulation's part of them. */

#pragma once

#include "core/catalog/scene-file.h"

CaromScene *carom_scene_parse (const char *text, GError **error);
char *carom_scene_format (CaromScene *scene);
CaromScene *carom_scene_load (GFile *file, GError **error);
gboolean carom_scene_save (CaromScene *scene, GFile *file, GError **error);

/* The text of a file that holds @simulation with breakpoints from "x=0" upwards, and bookmarks from
 * frame 0, each with its frame as its note. The bookmarks are listed backwards. */
char *carom_scene_format_with_marks (CaromSimulation *simulation, guint n_breakpoints,
                                     guint n_bookmarks);
