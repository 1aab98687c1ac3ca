#include "core/formats/maze-scale.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/bounce/maze-private.h"

#include <glib/gi18n-lib.h>

/* Fewer pixels than this are dots, not walls. */
#define LEAST_WALL 8

/* Under Table III about six starts in ten keep going at 5, and a larger factor gains little or
 * nothing. */
static const int good_factors[] = { 5, 3, 2 };

static gboolean
is_in_block (const CaromMaze *maze, int x, int y)
{
  for (int dy = -1; dy <= 1; dy += 2)
    for (int dx = -1; dx <= 1; dx += 2)
      if (carom_maze_peek (maze, x + dx, y) && carom_maze_peek (maze, x, y + dy) &&
          carom_maze_peek (maze, x + dx, y + dy))
        return TRUE;
  return FALSE;
}

gboolean
carom_maze_has_thin_walls (const CaromMaze *maze)
{
  guint n_walls = 0;
  guint n_thin = 0;

  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < maze->width; x++)
      if (carom_maze_peek (maze, x, y))
        {
          n_walls++;
          n_thin += !is_in_block (maze, x, y);
        }
  return n_thin >= LEAST_WALL && 2 * n_thin > n_walls;
}

int
carom_maze_get_largest_scale (int width, int height)
{
  return CAROM_MAX_MAZE_SIDE / MAX (width, height);
}

int
carom_maze_suggest_scale (const CaromMaze *maze)
{
  for (guint i = 0; i < G_N_ELEMENTS (good_factors); i++)
    if (good_factors[i] <= carom_maze_get_largest_scale (maze->width, maze->height))
      return good_factors[i];
  return 1;
}

CaromMaze *
carom_maze_scale (const CaromMaze *maze, int factor, GError **error)
{
  const int largest = carom_maze_get_largest_scale (maze->width, maze->height);

  if (factor > largest)
    {
      g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                   _ ("The maze is %dx%d, so a scale above %d takes it over the limit of %dx%d"),
                   maze->width, maze->height, largest, CAROM_MAX_MAZE_SIDE, CAROM_MAX_MAZE_SIDE);
      return NULL;
    }

  CaromMaze *scaled = carom_maze_new (maze->width * factor, maze->height * factor);
  for (int y = 0; y < scaled->height; y++)
    for (int x = 0; x < scaled->width; x++)
      scaled->pixels[carom_maze_index (scaled, x, y)] =
          carom_maze_peek (maze, x / factor, y / factor);
  return scaled;
}
