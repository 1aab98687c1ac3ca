/* The maze's layout, for the rule's inner loop. */

#pragma once

#include "core/bounce/maze.h"

struct _CaromMaze
{
  int width, height;
  /* A byte a pixel, inside a free border one pixel wide, so that a probe needs no bounds check. */
  guint8 pixels[];
};

static inline gboolean
carom_maze_has_pixel (const CaromMaze *maze, int x, int y)
{
  return (guint) x < (guint) maze->width && (guint) y < (guint) maze->height;
}

static inline int
carom_maze_index (const CaromMaze *maze, int x, int y)
{
  return (y + 1) * (maze->width + 2) + x + 1;
}

/* Whether a pixel in the maze, or next to it, is a wall. */
static inline gboolean
carom_maze_peek (const CaromMaze *maze, int x, int y)
{
  return maze->pixels[carom_maze_index (maze, x, y)];
}

/* The bytes in `pixels`, with the border. */
static inline gsize
carom_maze_get_size (const CaromMaze *maze)
{
  return (gsize) (maze->width + 2) * (maze->height + 2);
}

CaromMaze *carom_maze_copy (const CaromMaze *maze);
gboolean carom_maze_equal (const CaromMaze *a, const CaromMaze *b);
guint carom_maze_count_free (const CaromMaze *maze);
