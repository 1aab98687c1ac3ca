/* What ten times the balls, the frames or the maze's area costs in a run with the history on, and
 * what ten times the breakpoints or bookmarks cost in opening a scene. */

#include "core/bounce/maze-private.h"
#include "core/debug/debugger.h"
#include "core/debug/timeline.h"
#include "tests/bench/crowds.h"
#include "tests/bench/gauges.h"
#include "tests/support/scene-files.h"

#include <math.h>

#define N_RUNS 9
#define GROWTH_TARGET 12.0

typedef struct
{
  guint n_balls, n_frames;
  int width, height;
} Size;

typedef struct
{
  double milliseconds, megabytes;
} Cost;

static const struct
{
  const char *name;
  Size usual, tenfold;
} trials[] = {
  { "6 to 60 balls", { 6, 100000, 320, 200 }, { 60, 100000, 320, 200 } },
  { "1,000 to 10,000 balls", { 1000, 2000, 320, 200 }, { 10000, 2000, 320, 200 } },
  { "100,000 to 1,000,000 frames", { 6, 100000, 320, 200 }, { 6, 1000000, 320, 200 } },
  { "1,000,000 to 10,000,000 frames", { 6, 1000000, 320, 200 }, { 6, 10000000, 320, 200 } },
  { "320x200 to 1000x640", { 1000, 2000, 320, 200 }, { 1000, 2000, 1000, 640 } },
};

/* Lowers @best to what this run costs. */
static void
run (CaromSimulation *simulation, guint n_frames, Cost *best)
{
  const CaromMaze *maze = carom_bounce_get_setup (CAROM_BOUNCE (simulation))->maze;
  const double start = carom_get_processor_time ();
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (simulation);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);

  carom_timeline_seek (timeline, cursor, carom_moment_after_frame (n_frames), CAROM_NO_DEADLINE);
  best->milliseconds = fmin (best->milliseconds, carom_get_processor_time () - start);
  best->megabytes = (double) (carom_timeline_get_size (timeline) + cursor->state_size +
                              carom_maze_get_size (maze)) /
                    1e6;
}

static void
compare (const char *name, Size usual, Size tenfold)
{
  g_autoptr (CaromSimulation) small = carom_crowd_new (usual.n_balls, usual.width, usual.height);
  g_autoptr (CaromSimulation) large =
      carom_crowd_new (tenfold.n_balls, tenfold.width, tenfold.height);
  Cost before = { G_MAXDOUBLE };
  Cost after = { G_MAXDOUBLE };

  for (int i = 0; i < N_RUNS; i++)
    {
      run (small, usual.n_frames, &before);
      run (large, tenfold.n_frames, &after);
    }

  const double time = after.milliseconds / before.milliseconds;
  const double memory = after.megabytes / before.megabytes;

  g_print ("%-30s %5.1f to %5.1f ms (%4.1f times), %4.1f to %4.1f MB (%4.1f times): %s\n", name,
           before.milliseconds, after.milliseconds, time, before.megabytes, after.megabytes, memory,
           carom_judge (time <= GROWTH_TARGET && memory <= GROWTH_TARGET));
}

/* From a file's text to a debugger that is ready to run. */
static double
time_opening (guint n_breakpoints, guint n_bookmarks)
{
  g_autoptr (CaromSimulation) crowd = carom_crowd_new (6, 320, 200);
  g_autofree char *text = carom_scene_format_with_marks (crowd, n_breakpoints, n_bookmarks);
  double best = G_MAXDOUBLE;

  for (int i = 0; i < N_RUNS; i++)
    {
      const double start = carom_get_processor_time ();
      g_autoptr (CaromScene) scene = carom_scene_parse (text, NULL);
      G_GNUC_UNUSED g_autoptr (CaromDebugger) debugger = carom_debugger_new (scene);

      best = fmin (best, carom_get_processor_time () - start);
    }
  return best;
}

static void
compare_opening (const char *name, guint n_breakpoints, guint n_bookmarks)
{
  const double before = time_opening (n_breakpoints, n_bookmarks);
  const double after = time_opening (10 * n_breakpoints, 10 * n_bookmarks);

  g_print ("%-30s %5.1f to %5.1f ms (%4.1f times): %s\n", name, before, after, after / before,
           carom_judge (after / before <= GROWTH_TARGET));
}

int
main (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (trials); i++)
    compare (trials[i].name, trials[i].usual, trials[i].tenfold);
  compare_opening ("10,000 to 100,000 breakpoints", 10000, 0);
  compare_opening ("10,000 to 100,000 bookmarks", 0, 10000);
  return 0;
}
