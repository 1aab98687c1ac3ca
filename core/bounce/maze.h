/* The walls that balls bounce off. */

#pragma once

#include "core/base/public.h"

G_BEGIN_DECLS

/* A rectangle of pixels, each a wall or free. */
typedef struct _CaromMaze CaromMaze;

/* A maze without walls. Each side is from 1 to 2048. */
CAROM_PUBLIC CaromMaze *carom_maze_new (int width, int height);
CAROM_PUBLIC CaromMaze *carom_maze_ref (CaromMaze *maze);
CAROM_PUBLIC void carom_maze_unref (CaromMaze *maze);

CAROM_PUBLIC int carom_maze_get_width (const CaromMaze *maze);
CAROM_PUBLIC int carom_maze_get_height (const CaromMaze *maze);
CAROM_PUBLIC gboolean carom_maze_contains (const CaromMaze *maze, int x, int y);

/* FALSE outside the maze. */
CAROM_PUBLIC gboolean carom_maze_is_wall (const CaromMaze *maze, int x, int y);

/* Does nothing outside the maze. */
CAROM_PUBLIC void carom_maze_set_wall (CaromMaze *maze, int x, int y, gboolean wall);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromMaze, carom_maze_unref)

G_END_DECLS
