#include "core/base/limits.h"
#include "core/bounce/maze-private.h"

CaromMaze *
carom_maze_new (int width, int height)
{
  g_return_val_if_fail (width >= 1 && width <= CAROM_MAX_MAZE_SIDE, NULL);
  g_return_val_if_fail (height >= 1 && height <= CAROM_MAX_MAZE_SIDE, NULL);

  CaromMaze *maze = g_atomic_rc_box_alloc0 (sizeof *maze + (gsize) (width + 2) * (height + 2));
  maze->width = width;
  maze->height = height;
  return maze;
}

CaromMaze *
carom_maze_ref (CaromMaze *maze)
{
  return g_atomic_rc_box_acquire (maze);
}

void
carom_maze_unref (CaromMaze *maze)
{
  g_atomic_rc_box_release (maze);
}

int
carom_maze_get_width (const CaromMaze *maze)
{
  return maze->width;
}

int
carom_maze_get_height (const CaromMaze *maze)
{
  return maze->height;
}

gboolean
carom_maze_contains (const CaromMaze *maze, int x, int y)
{
  return carom_maze_has_pixel (maze, x, y);
}

gboolean
carom_maze_is_wall (const CaromMaze *maze, int x, int y)
{
  return carom_maze_has_pixel (maze, x, y) && carom_maze_peek (maze, x, y);
}

void
carom_maze_set_wall (CaromMaze *maze, int x, int y, gboolean wall)
{
  if (carom_maze_has_pixel (maze, x, y))
    maze->pixels[carom_maze_index (maze, x, y)] = wall != FALSE;
}

CaromMaze *
carom_maze_copy (const CaromMaze *maze)
{
  CaromMaze *copy = carom_maze_new (maze->width, maze->height);

  memcpy (copy->pixels, maze->pixels, carom_maze_get_size (maze));
  return copy;
}

gboolean
carom_maze_equal (const CaromMaze *a, const CaromMaze *b)
{
  return a == b || (a->width == b->width && a->height == b->height &&
                    memcmp (a->pixels, b->pixels, carom_maze_get_size (a)) == 0);
}

guint
carom_maze_count_free (const CaromMaze *maze)
{
  guint n_free = (guint) maze->width * maze->height;

  for (gsize i = 0; i < carom_maze_get_size (maze); i++)
    n_free -= maze->pixels[i];
  return n_free;
}
