/* How quickly the fate of every start is found, beside a bare loop and as the maze grows. */

#include "core/base/limits.h"
#include "core/bounce/edit/raster.h"
#include "core/bounce/fates.h"
#include "tests/bench/bare-loop.h"
#include "tests/bench/crowds.h"
#include "tests/bench/gauges.h"
#include "tests/support/harness.h"

#define WIDTH 320
#define HEIGHT 200
#define FIRST_SIDE 256
#define N_RUNS 40
#define N_LARGE_RUNS 5

#define TIME_TARGET_MS (1000.0 / 60)
#define RATIO_TARGET 1.5

typedef CaromMaze *MazeMaker (int width, int height);

typedef struct
{
  const char *name;
  MazeMaker *make_maze;
  int speed;
  gboolean completes_table;
} Workload;

typedef struct
{
  double carom, bare; /* The least processor time, in milliseconds. */
} Times;

/* The longest flights, and so the worst for the cache. */
static CaromMaze *
make_room (int width, int height)
{
  CaromMaze *maze = carom_maze_new (width, height);

  carom_raster_frame (maze, (CaromPixel){ 0, 0 }, (CaromPixel){ width - 1, height - 1 }, 2, TRUE);
  return maze;
}

/* The most bounces, and so the worst for the branch predictor. */
static CaromMaze *
make_noise (int width, int height)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  CaromMaze *maze = carom_maze_new (width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      carom_maze_set_wall (maze, x, y, g_rand_double (rand) < 0.2);
  return maze;
}

static const Workload workloads[] = {
  { "six balls", carom_tile_maze, 1 },
  { "six balls, completed", carom_tile_maze, 1, TRUE },
  { "six balls, speed 4", carom_tile_maze, 4 },
  { "one room", make_room, 1 },
  { "noise, completed", make_noise, 1, TRUE },
};

static CaromBounce *
build (const Workload *workload, int width, int height)
{
  g_autoptr (CaromMaze) maze = workload->make_maze (width, height);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (CaromStart));
  CaromBounceSetup setup = carom_bounce_setup_default (maze, starts);

  setup.speed = workload->speed;
  if (workload->completes_table)
    carom_table_complete (&setup.eight_way_table);
  return carom_bounce_new (&setup, NULL);
}

static guint
count_looping (const CaromBounceSetup *setup)
{
  g_autoptr (CaromFates) fates = carom_fates_new (setup, NULL, NULL);

  return carom_fates_count (fates, CAROM_ALL_DIRECTIONS, CAROM_FATE_LOOPS);
}

/* The two take turns, so that both meet the same load. */
static Times
race (const Workload *workload, int width, int height, int n_runs)
{
  g_autoptr (CaromBounce) bounce = build (workload, width, height);
  const CaromBounceSetup *setup = carom_bounce_get_setup (bounce);
  g_autoptr (BareLoop) loop = bare_loop_new (setup);
  Times best = { G_MAXDOUBLE, G_MAXDOUBLE };

  for (int i = 0; i < n_runs; i++)
    {
      const double start = carom_get_processor_time ();
      const guint n_looping = count_looping (setup);
      const double middle = carom_get_processor_time ();
      const guint n_bare_looping = bare_loop_run (loop);
      const double end = carom_get_processor_time ();

      g_assert_cmpuint (n_looping, ==, n_bare_looping);
      best = (Times){ MIN (best.carom, middle - start), MIN (best.bare, end - middle) };
    }
  return best;
}

static void
measure_screen (const Workload *workload)
{
  const Times times = race (workload, WIDTH, HEIGHT, N_RUNS);
  const double ratio = times.carom / times.bare;

  g_print ("  %-20s %5.2f ms, bare loop %5.2f ms, ratio %.2f: %s\n", workload->name, times.carom,
           times.bare, ratio, carom_judge (times.carom < TIME_TARGET_MS && ratio < RATIO_TARGET));
}

static void
measure_growth (const Workload *workload)
{
  g_print ("  %-20s", workload->name);
  for (int side = FIRST_SIDE; side <= CAROM_MAX_MAZE_SIDE; side *= 2)
    {
      const Times times = race (workload, side, side, N_LARGE_RUNS);
      const double n_states = (double) side * side * CAROM_N_DIRECTIONS;

      g_print (" %6.1f (%4.1f, %.2f)", times.carom, 1e6 * times.carom / n_states,
               times.carom / times.bare);
    }
  g_print ("\n");
}

/* A peak never falls, so the mazes must grow, and nothing large may have run before. */
static void
measure_memory (void)
{
  const double before = carom_get_peak_memory ("self");

  g_print ("  %-20s", "most of any maze");
  for (int side = FIRST_SIDE; side <= CAROM_MAX_MAZE_SIDE; side *= 2)
    {
      for (guint i = 0; i < G_N_ELEMENTS (workloads); i++)
        {
          g_autoptr (CaromBounce) bounce = build (&workloads[i], side, side);

          carom_fates_unref (carom_fates_new (carom_bounce_get_setup (bounce), NULL, NULL));
        }
      const double growth = carom_get_peak_memory ("self") - before;
      g_print (" %5.1f (%4.1f)", growth / 1e6, growth / side / side);
    }
  g_print ("\n");
}

int
main (void)
{
  /* The first scene brings in GLib's own tables, which are not the fates' memory. */
  carom_maze_unref (carom_tile_maze (1, 1));
  g_print ("Peak MB with the maze (and bytes a pixel) at sides of 256, 512, 1024 and 2048\n");
  measure_memory ();

  g_print ("%dx%d; target under %.1f ms and %.1f times the bare loop\n", WIDTH, HEIGHT,
           TIME_TARGET_MS, RATIO_TARGET);
  for (guint i = 0; i < G_N_ELEMENTS (workloads); i++)
    measure_screen (&workloads[i]);

  g_print ("Milliseconds (with ns a state, and the ratio) at sides of 256, 512, 1024 and 2048\n");
  for (guint i = 0; i < G_N_ELEMENTS (workloads); i++)
    measure_growth (&workloads[i]);
  return 0;
}
