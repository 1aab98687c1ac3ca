/* The real window at 1920x1080: its frame times in play, scrubbing and painting walls, and the
 * longest that each heavy action keeps it from answering. */

#include "core/base/limits.h"
#include "core/bounce/edit/edits.h"
#include "core/bounce/edit/raster.h"
#include "core/catalog/scene-file.h"
#include "core/flight/flight.h"
#include "tests/bench/crowds.h"
#include "tests/bench/gauges.h"
#include "tests/ui/fixture.h"
#include "tests/ui/hands.h"

#include <math.h>

#define N_FRAMES 200
#define MAX_STALL_MS 100
#define AFTERMATH_MS 1500 /* Long enough for the work that an action sets off, and its draft. */

/* How long each turn of the main loop was busy, in milliseconds. */
static GArray *turns;
static GPollFunc real_poll;

static int
note_turn (GPollFD *fds, guint n_fds, int timeout)
{
  static gint64 woken;
  const double busy = (double) (g_get_monotonic_time () - woken) / 1000;

  if (woken != 0)
    g_array_append_val (turns, busy);

  const int n_ready = real_poll (fds, n_fds, timeout);

  woken = g_get_monotonic_time ();
  return n_ready;
}

static double
take_longest_turn (void)
{
  const double longest = carom_get_percentile ((double *) turns->data, turns->len, 100);

  g_array_set_size (turns, 0);
  return longest;
}

/* Waits for the last action's work, and starts the count afresh. */
static void
rest (void)
{
  idle_for (AFTERMATH_MS);
  take_longest_turn ();
}

/* A frame's time is that of the turn that lays it out and paints it, which is its longest. */
static void
measure_frames (const char *name, GtkWidget *dragged)
{
  double times[N_FRAMES];

  if (dragged != NULL)
    {
      hands_point (dragged, 0.5, 0.5);
      hands_set_button (GDK_BUTTON_PRIMARY, TRUE);
    }
  rest ();
  for (int i = 0; i < N_FRAMES; i++)
    {
      if (dragged != NULL)
        hands_point (dragged, 0.5 + 0.3 * sin (i / 11.0), 0.5 + 0.3 * sin (i / 17.0));
      gdk_display_sync (gdk_display_get_default ());
      await_paint ();
      times[i] = take_longest_turn ();
    }
  hands_set_button (GDK_BUTTON_PRIMARY, FALSE);
  settle ();

  const double worst = carom_get_percentile (times, N_FRAMES, 100);

  g_print ("%s: median %.1f ms, 95%% %.1f ms, worst %.1f ms: %s\n", name,
           carom_get_percentile (times, N_FRAMES, 50), carom_get_percentile (times, N_FRAMES, 95),
           worst, carom_judge (worst <= MAX_STALL_MS));
}

static void
measure_play (CaromDebugger *debugger, const char *name)
{
  press ("space");
  measure_frames (name, NULL);
  g_assert_cmpint (carom_debugger_get_activity (debugger), ==, CAROM_PLAYING);
  press ("Escape");
}

static void
report_stall (const char *name)
{
  idle_for (AFTERMATH_MS);

  const double longest = take_longest_turn ();

  g_print ("%s: longest stall %.0f ms: %s\n", name, longest, carom_judge (longest <= MAX_STALL_MS));
}

static void
measure_click (const char *name)
{
  click (name);
  report_stall (name);
}

static void
measure_keys (const char *name, const char *keys)
{
  press (keys);
  report_stall (name);
}

static void
open_crowd (const Fixture *fixture, guint n_balls, int width, int height)
{
  g_autoptr (CaromSimulation) crowd = carom_crowd_new (n_balls, width, height);

  carom_debugger_restart (fixture->debugger);
  carom_scene_set_simulation (get_scene (fixture), crowd);
  press ("ctrl+0");
  rest ();
}

static void
measure_motion (const Fixture *fixture)
{
  measure_play (fixture->debugger, "Playing six balls");
  go_to_frame (fixture, 1000000);
  measure_frames ("Scrubbing a million frames", find ("Timeline"));
  press ("ctrl+r p");
  measure_frames ("Painting walls", find ("Maze"));
  press ("ctrl+z v f ctrl+plus ctrl+plus ctrl+plus ctrl+plus");
  measure_play (fixture->debugger, "Following a ball over the grid");
  press ("f");
  open_crowd (fixture, 1000, 320, 200);
  measure_play (fixture->debugger, "Playing 1,000 balls");
}

static void
measure_firsts (const Fixture *fixture)
{
  static const char *const pages[] = { "Geometry", "Ship", "Asteroid" };

  rest ();
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    measure_click (pages[i]);
  measure_play (
      carom_pages_get_debugger (carom_window_get_pages (fixture->window), CAROM_TYPE_ASTEROID),
      "Playing Asteroid");
  click ("Bounce");
  rest ();
  measure_keys ("Presenting", "F5");
  measure_keys ("Leaving the presentation", "F5");
  measure_keys ("Help", "F1");
  gtk_window_close (get_front_window ());
  click ("Main Menu");
  measure_click ("Worksheets…");
  gtk_window_close (get_front_window ());
}

static void
measure_at_the_limits (const Fixture *fixture)
{
  g_autoptr (GFile) file = make_file (fixture, "largest.carom", NULL);

  open_crowd (fixture, CAROM_MAX_BALLS, CAROM_MAX_MAZE_SIDE, CAROM_MAX_MAZE_SIDE);
  measure_play (fixture->debugger, "Largest scene, playing");
  press ("ctrl+r p");
  measure_frames ("Largest scene, painting walls", find ("Maze"));
  report_stall ("Largest scene, after the stroke");
  measure_keys ("Largest scene, undo", "ctrl+z");
  measure_keys ("Largest scene, fate map", "m");
  press ("m u");
  rest ();
  click ("Maze");
  report_stall ("Largest scene, flood fill");
  press ("ctrl+z ctrl+s");
  rest ();
  choose_file (file);
  report_stall ("Largest scene, save");
  open_file (fixture, file);
  report_stall ("Largest scene, open");
  press ("ctrl+g");
  enter ("10000000");
  report_stall ("Largest scene, seek to the last frame");
  press ("Escape");
}

int
main (int argc, char **argv)
{
  Fixture fixture;

  start_application (&argc, &argv);
  turns = g_array_new (FALSE, FALSE, sizeof (double));
  real_poll = g_main_context_get_poll_func (NULL);
  g_main_context_set_poll_func (NULL, note_turn);

  fixture_set_up (&fixture, NULL);
  gtk_window_set_default_size (GTK_WINDOW (fixture.window), 1920, 1080);
  measure_firsts (&fixture);
  measure_motion (&fixture);
  measure_at_the_limits (&fixture);
  fixture_tear_down (&fixture, NULL);
  return 0;
}
