#include "tests/bench/crowds.h"

#include "core/bounce/fates.h"
#include "core/bounce/maze-private.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

CaromMaze *
carom_tile_maze (int width, int height)
{
  g_autoptr (CaromSimulation) six_balls = carom_sample_six_balls (CAROM_ARTICLE_RULES);
  const CaromMaze *tile = carom_bounce_get_setup (CAROM_BOUNCE (six_balls))->maze;
  CaromMaze *maze = carom_maze_new (width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      carom_maze_set_wall (maze, x, y,
                           carom_maze_is_wall (tile, x % tile->width, y % tile->height));
  return maze;
}

CaromSimulation *
carom_crowd_new (guint n_balls, int width, int height)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (CaromMaze) maze = carom_tile_maze (width, height);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (CaromStart));
  const CaromBounceSetup setup = carom_bounce_setup_default (maze, starts);
  g_autoptr (CaromFates) fates = carom_fates_new (&setup, NULL, NULL);

  while (starts->len < n_balls)
    {
      CaromStart start;

      start.x = g_rand_int_range (rand, 0, width);
      start.y = g_rand_int_range (rand, 0, height);
      start.direction = g_rand_int_range (rand, 1, CAROM_N_DIRECTIONS + 1);
      if (!carom_maze_is_wall (maze, start.x, start.y) &&
          carom_fates_get (fates, start.x, start.y, start.direction) == CAROM_FATE_LOOPS)
        g_array_append_val (starts, start);
    }
  return CAROM_SIMULATION (carom_bounce_new (&setup, NULL));
}
