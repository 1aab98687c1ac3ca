/* Asks for the size of an empty maze. Its response is "create" or "cancel". */

#pragma once

#include "core/bounce/maze.h"

#include <adwaita.h>

#define CAROM_TYPE_NEW_MAZE_DIALOG (carom_new_maze_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CaromNewMazeDialog, carom_new_maze_dialog, CAROM, NEW_MAZE_DIALOG,
                      AdwMessageDialog)

/* It starts with the size of @present. */
CaromNewMazeDialog *carom_new_maze_dialog_new (GtkWindow *parent, const CaromMaze *present);
CaromMaze *carom_new_maze_dialog_create_maze (CaromNewMazeDialog *self);
