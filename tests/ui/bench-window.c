/* What the real window costs when it is paused, and with a long event list. */

#include "tests/ui/fixture.h"

#include <time.h>

#define PAUSE_SECONDS 5
#define N_JUMPS 50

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

  gtk_widget_activate_action (GTK_WIDGET (fixture->window), "file.example", "s", "tunnel");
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

int
main (int argc, char **argv)
{
  Fixture fixture;

  start_application (&argc, &argv);
  fixture_set_up (&fixture, NULL);
  measure_pause ();
  measure_event_list (&fixture);
  fixture_tear_down (&fixture, NULL);
  return 0;
}
