/* The options with which a command chooses a scene and overrides parts of it. */

#pragma once

#include "app/cli/maze-options.h"
#include "core/scene/workspace.h"

typedef struct
{
  char *simulation_names; /* For the help. */
  char *simulation;
  char *example;
  char *maze;
  CaromMazeOptions maze_options;
  char *table;
  char *program;
  char *ways;
  GStrv segments;
  GStrv balls;
  char *speed;
  GStrv holds;
  char *seed;
  int sweep;           /* -1 unless given. */
  gboolean drop_balls; /* Set by a command to which the scene's own balls do not matter. */
} CaromSceneOptions;

void carom_scene_options_init (CaromSceneOptions *options, GOptionContext *context);
void carom_scene_options_clear (CaromSceneOptions *options);

/* The scene in @path, or else a built-in one, with the options applied. */
CaromWorkspace *carom_scene_options_load (const CaromSceneOptions *options, const char *path,
                                          GError **error);

/* Whether the scene was saved on the geometry page, and no simulation is asked for instead. */
gboolean carom_scene_options_mean_figure (const CaromSceneOptions *options,
                                          CaromWorkspace *workspace);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromSceneOptions, carom_scene_options_clear)
