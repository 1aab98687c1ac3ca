/* What the real window costs when it is paused, with a long event list, with the fate map, and
 * while a program is typed. */

#include "core/base/limits.h"
#include "core/bounce/edit/edits.h"
#include "core/bounce/edit/raster.h"
#include "core/bounce/mirror.h"
#include "tests/ui/fixture.h"

#include <time.h>

#define PAUSE_SECONDS 5
#define N_JUMPS 50
#define N_EDITS 10

/* Between turns of the main loop, in microseconds. */
typedef struct
{
  gint64 last;
  GTimeSpan longest;
} Gaps;

static double
get_cpu_milliseconds (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static void
measure_pause (void)
{
  press ("space space");
  /* GTK hides the focus ring a few seconds after the last key. */
  idle_for (5000);

  const double start = get_cpu_milliseconds ();
  idle_for (PAUSE_SECONDS * 1000);
  g_print ("Paused for %d s: %.2f ms of CPU\n", PAUSE_SECONDS, get_cpu_milliseconds () - start);
}

static void
measure_event_list (const Fixture *fixture)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1990);

  gtk_widget_activate_action (GTK_WIDGET (fixture->window), "files.example", "s", "tunnel");
  go_to_frame (fixture, 10000000);
  click ("Events");

  GtkAdjustment *scroll =
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (find_by_type (GTK_TYPE_LIST_VIEW)));
  const double start = get_cpu_milliseconds ();

  for (int i = 0; i < N_JUMPS; i++)
    {
      gtk_adjustment_set_value (scroll, g_rand_double (rand) * gtk_adjustment_get_upper (scroll));
      settle ();
    }
  g_print ("A jump in a list of %" G_GUINT64_FORMAT " events, painted: %.1f ms of CPU\n",
           carom_debugger_get_cursor (fixture->debugger)->n_events,
           (get_cpu_milliseconds () - start) / N_JUMPS);
}

static gboolean
note_gap (gpointer data)
{
  Gaps *gaps = data;
  const gint64 now = g_get_monotonic_time ();

  gaps->longest = MAX (gaps->longest, now - gaps->last);
  gaps->last = now;
  return G_SOURCE_CONTINUE;
}

/* From a change of table until the legend is right and the map is painted. */
static void
measure_fate_map (const Fixture *fixture)
{
  const CaromTable empty = { CAROM_EIGHT_WAYS };
  CaromTable completed = empty;
  const gint64 start = g_get_monotonic_time ();
  Gaps gaps = { start };
  const guint source = g_timeout_add_full (G_PRIORITY_HIGH, 1, note_gap, &gaps, NULL);

  carom_table_complete (&completed);
  for (int i = 0; i < N_EDITS; i++)
    {
      carom_edit_table (get_scene (fixture), i % 2 == 0 ? &completed : &empty);
      await (shows (i % 2 == 0 ? "starts bounce for ever" : "starts freeze"));
      settle ();
    }

  g_source_remove (source);
  g_print ("An edit with the fate map of %dx%d, painted: %.0f ms; longest stall %.0f ms\n",
           carom_maze_get_width (get_setup (fixture)->maze),
           carom_maze_get_height (get_setup (fixture)->maze),
           (double) (g_get_monotonic_time () - start) / 1000 / N_EDITS,
           (double) gaps.longest / 1000);
}

static void
measure_fate_maps (const Fixture *fixture)
{
  const int side = CAROM_MAX_MAZE_SIDE;
  g_autoptr (CaromMaze) room = carom_maze_new (side, side);

  press ("m");
  measure_fate_map (fixture);

  carom_raster_frame (room, (CaromPixel){ 0, 0 }, (CaromPixel){ side - 1, side - 1 }, 2, TRUE);
  carom_edit_maze (get_scene (fixture), room);
  measure_fate_map (fixture);

  press ("m");
  carom_scene_mark_saved (get_scene (fixture));
}

/* With a pause after each line, so that the run is replayed and the fates are sought again. */
static void
measure_typing (const Fixture *fixture)
{
  activate ("files.example", "six-balls");
  go_to_frame (fixture, 1000);
  press ("m");
  click ("Code");
  click ("Edit");
  press ("ctrl+End");

  Gaps gaps = { g_get_monotonic_time () };
  const guint source = g_timeout_add_full (G_PRIORITY_HIGH, 1, note_gap, &gaps, NULL);

  for (int i = 0; i < N_EDITS; i++)
    {
      enter ("if wall(x, y + 2) then print(x) end");
      idle_for (500);
    }
  g_source_remove (source);
  g_print ("Typing a program at frame 1,000 with the fate map: longest stall %.0f ms\n",
           (double) gaps.longest / 1000);

  press ("Escape m");
  carom_scene_mark_saved (get_scene (fixture));
}

int
main (int argc, char **argv)
{
  Fixture fixture;

  start_application (&argc, &argv);
  fixture_set_up (&fixture, NULL);
  measure_pause ();
  measure_fate_maps (&fixture);
  measure_typing (&fixture);
  measure_event_list (&fixture);
  fixture_tear_down (&fixture, NULL);
  return 0;
}
