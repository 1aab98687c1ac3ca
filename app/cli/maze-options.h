/* The options that say how a file becomes a maze. */

#pragma once

#include "core/bounce/maze.h"

/* How a file becomes a maze. Each is an option's value, or NULL. */
typedef struct
{
  char *wall;
  char *threshold;
  char *scale;
} CaromMazeOptions;

/* Adds --wall, --threshold and --scale. */
void carom_maze_options_init (CaromMazeOptions *options, GOptionContext *context);
void carom_maze_options_clear (CaromMazeOptions *options);

/* The name of one that was given, or NULL. */
const char *carom_maze_options_name_given (const CaromMazeOptions *options);

/* Tells the user what was guessed, and which option would give a better maze. */
CaromMaze *carom_input_maze (const char *path, const CaromMazeOptions *options, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromMazeOptions, carom_maze_options_clear)
