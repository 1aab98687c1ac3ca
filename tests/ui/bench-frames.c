/* The real window at 1920x1080: its frame times in play, scrubbing and painting walls, and the
 * longest that each heavy action keeps it from answering. "-p /frames/six-balls" runs one part. */

#include "core/base/limits.h"
#include "core/bounce/edit/edits.h"
#include "core/bounce/edit/raster.h"
#include "core/catalog/scene-file.h"
#include "core/flight/flight.h"
#include "tests/bench/crowds.h"
#include "tests/bench/gauges.h"
#include "tests/bench/maze-alone.h"
#include "tests/support/samples.h"
#include "tests/ui/fixture.h"
#include "tests/ui/hands.h"
#include "ui/common/canvas.h"
#include "ui/paint/maze-painter.h"

#include <math.h>
#include <time.h>

#define N_FRAMES 200
#define N_BASELINES 200
#define NO_TARGET 0
#define MAX_STALL_MS 100
#define AFTERMATH_MS 1500 /* Long enough for the work that an action sets off, and its draft. */

/* In milliseconds. The main thread's processor time leaves out waiting, for X or for a core. */
typedef struct
{
  double wall, processor;
} Times;

static Times longest_turn;
static GPollFunc real_poll;

static Times
read_clocks (void)
{
  struct timespec used;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &used);
  return (Times){ (double) g_get_monotonic_time () / 1000,
                  (double) used.tv_sec * 1000 + (double) used.tv_nsec / 1e6 };
}

static int
note_turn (GPollFD *fds, guint n_fds, int timeout)
{
  static Times woken;
  const Times now = read_clocks ();

  if (woken.wall != 0)
    longest_turn = (Times){ MAX (longest_turn.wall, now.wall - woken.wall),
                            MAX (longest_turn.processor, now.processor - woken.processor) };

  const int n_ready = real_poll (fds, n_fds, timeout);

  woken = read_clocks ();
  return n_ready;
}

static Times
take_longest_turn (void)
{
  const Times longest = longest_turn;

  longest_turn = (Times){ 0 };
  return longest;
}

/* Waits for the last action's work, and starts the count afresh. */
static void
rest (void)
{
  idle_for (AFTERMATH_MS);
  take_longest_turn ();
}

/* In one burst, so that the processor's caches are as warm as bench-painting has them. */
static double
measure_maze_alone (void)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CAROM_BENCH_WIDTH, CAROM_BENCH_HEIGHT);
  const CaromPen pen = { cairo_create (surface), carom_palette_get (FALSE, FALSE) };
  g_autoptr (CaromSimulation) six = carom_sample_six_balls (CAROM_ARTICLE_RULES);
  const CaromViewport viewport = { CAROM_BENCH_WIDTH, CAROM_BENCH_HEIGHT, .scale = 1 };
  g_auto (CaromMazePainter) painter = { 0 };
  double times[N_BASELINES];

  carom_maze_painter_paint (&painter, &pen, &viewport,
                            carom_bounce_get_setup (CAROM_BOUNCE (six))->maze,
                            (CaromFateMap){ NULL });
  for (int i = 0; i < N_BASELINES; i++)
    times[i] = carom_time_maze_alone (pen.cr, painter.image);
  cairo_destroy (pen.cr);
  cairo_surface_destroy (surface);
  return carom_get_percentile (times, N_BASELINES, 50);
}

/* A frame's time is that of the turn that lays it out and paints it, which is its longest. @target
 * is for the median, in times the maze alone. */
static void
measure_frames (const char *name, GtkWidget *dragged, int target)
{
  double times[N_FRAMES];
  double processor_times[N_FRAMES];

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

      const Times turn = take_longest_turn ();

      times[i] = turn.wall;
      processor_times[i] = turn.processor;
    }

  const double baseline = measure_maze_alone ();
  const double median = carom_get_percentile (times, N_FRAMES, 50);
  const double worst = carom_get_percentile (times, N_FRAMES, 100);

  settle ();
  take_longest_turn ();
  hands_set_button (GDK_BUTTON_PRIMARY, FALSE);
  settle ();

  g_print ("%s: median %.1f ms (processor %.1f), 95%% %.1f ms, worst %.1f ms: %s; "
           "the maze alone %.2f ms, ratio %.1f",
           name, median, carom_get_percentile (processor_times, N_FRAMES, 50),
           carom_get_percentile (times, N_FRAMES, 95), worst, carom_judge (worst <= MAX_STALL_MS),
           baseline, median / baseline);
  if (target != NO_TARGET)
    g_print (" of %d: %s", target, carom_judge (median <= target * baseline));
  g_print ("\n");
}

static void
measure_play (CaromDebugger *debugger, const char *name, int target)
{
  press ("space");
  measure_frames (name, NULL, target);
  g_assert_cmpint (carom_debugger_get_activity (debugger), ==, CAROM_PLAYING);
  press ("Escape");
}

static void
report_stall (const char *name)
{
  gdk_display_flush (gdk_display_get_default ());
  idle_for (AFTERMATH_MS);

  const Times longest = take_longest_turn ();

  g_print ("%s: longest stall %.0f ms (processor %.0f): %s\n", name, longest.wall,
           longest.processor, carom_judge (longest.wall <= MAX_STALL_MS));
}

/* Not by xdotool: after a fork, the first write to each page of memory is slow. */
static void
measure_click (const char *name, const char *target)
{
  hands_point (find (target), 0.5, 0.5);
  rest ();
  hands_click (GDK_BUTTON_PRIMARY);
  report_stall (name);
}

static void
measure_keys (const char *name, const char *accelerator)
{
  hands_focus (get_front_window ());
  rest ();
  hands_press (accelerator);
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
measure_six_balls (Fixture *fixture, gconstpointer data)
{
  measure_play (fixture->debugger, "Playing six balls", 8);
}

static void
measure_events (Fixture *fixture, gconstpointer data)
{
  click ("Events");
  measure_play (fixture->debugger, "Playing six balls beside their events", NO_TARGET);
}

static void
measure_presented (Fixture *fixture, gconstpointer data)
{
  press ("F5");
  measure_play (fixture->debugger, "Playing six balls, presented", NO_TARGET);
}

static void
measure_figure (Fixture *fixture, gconstpointer data)
{
  click ("Geometry");
  measure_frames ("Panning a figure", find_by_type (CAROM_TYPE_CANVAS), NO_TARGET);
}

static void
measure_scrubbing (Fixture *fixture, gconstpointer data)
{
  go_to_frame (fixture, 1000000);
  measure_frames ("Scrubbing a million frames", find ("Timeline"), 12);
}

static void
measure_painting_walls (Fixture *fixture, gconstpointer data)
{
  press ("p");
  measure_frames ("Painting walls", find ("Maze"), NO_TARGET);
}

static void
measure_following (Fixture *fixture, gconstpointer data)
{
  press ("f ctrl+plus ctrl+plus ctrl+plus ctrl+plus");
  measure_play (fixture->debugger, "Following a ball over the grid", 12);
}

static void
measure_crowd (Fixture *fixture, gconstpointer data)
{
  open_crowd (fixture, 1000, 320, 200);
  measure_play (fixture->debugger, "Playing 1,000 balls", 16);
}

static void
measure_firsts (Fixture *fixture, gconstpointer data)
{
  static const char *const pages[] = { "Geometry", "Ship", "Asteroid" };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autofree char *name = g_strconcat ("Opening ", pages[i], NULL);

      measure_click (name, pages[i]);
    }
  measure_play (
      carom_pages_get_debugger (carom_window_get_pages (fixture->window), CAROM_TYPE_ASTEROID),
      "Playing Asteroid", NO_TARGET);
  click ("Bounce");
  measure_keys ("Presenting", "F5");
  g_assert_true (gtk_widget_has_css_class (GTK_WIDGET (fixture->window), "presenting"));
  measure_keys ("Leaving the presentation", "F5");
  measure_keys ("Help", "F1");
  gtk_window_close (get_front_window ());
  click ("Main Menu");
  click ("Homework");
  measure_click ("Worksheets", "Worksheets…");
  gtk_window_close (get_front_window ());
}

static void
measure_at_the_limits (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "largest.carom", NULL);

  open_crowd (fixture, CAROM_MAX_BALLS, CAROM_MAX_MAZE_SIDE, CAROM_MAX_MAZE_SIDE);
  measure_play (fixture->debugger, "Largest scene, playing", NO_TARGET);
  press ("ctrl+r p");
  measure_frames ("Largest scene, painting walls", find ("Maze"), NO_TARGET);
  report_stall ("Largest scene, after the stroke");
  measure_keys ("Largest scene, undo", "<Control>z");
  measure_keys ("Largest scene, fate map", "m");
  press ("m u");
  measure_click ("Largest scene, flood fill", "Maze");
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

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture_set_up (fixture, NULL);
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), CAROM_BENCH_WIDTH, CAROM_BENCH_HEIGHT);
  await (gtk_widget_get_width (GTK_WIDGET (fixture->window)) > 1024);
  settle ();
}

static void
add (const char *path, void (*measure) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, measure, fixture_tear_down);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  real_poll = g_main_context_get_poll_func (NULL);
  g_main_context_set_poll_func (NULL, note_turn);

  add ("/frames/firsts", measure_firsts);
  add ("/frames/six-balls", measure_six_balls);
  add ("/frames/events", measure_events);
  add ("/frames/presented", measure_presented);
  add ("/frames/figure", measure_figure);
  add ("/frames/scrubbing", measure_scrubbing);
  add ("/frames/painting-walls", measure_painting_walls);
  add ("/frames/following", measure_following);
  add ("/frames/crowd", measure_crowd);
  add ("/frames/limits", measure_at_the_limits);
  return g_test_run ();
}
