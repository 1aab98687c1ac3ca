/* An hour of Asteroid with all 50 rocks in play, after the play that it takes to earn them. */

#include "tests/bench/trials.h"
#include "tests/support/flights.h"

#define HOUR (60 * 60 * CAROM_DEFAULT_RATE)
#define TARGET_MS 4.0

/* The trigger is held throughout, for the most bullets to test. */
static CaromSimulation *
record_game (void)
{
  CaromSimulation *game = carom_sample_flight (CAROM_TYPE_ASTEROID, CAROM_DEFAULT_SEED, "");
  g_autoptr (CaromCursor) cursor = carom_cursor_new (game);
  CaromFlightView view;

  for (guint n_crowded = 0; n_crowded < HOUR; n_crowded += view.readouts.rocks == CAROM_N_ROCKS)
    {
      carom_flight_view_read (&view, cursor);
      carom_sample_fly (cursor, carom_sample_aim (&view) | CAROM_BUTTON_FIRE);
    }
  return game;
}

static CaromMoment
pick_frame (CaromDriver *driver, GRand *rand)
{
  const guint length = carom_debugger_get_recording_length (driver->debugger);

  return carom_moment_after_frame (length - g_rand_int_range (rand, 1, HOUR));
}

static GTimeSpan
seek (CaromDriver *driver, GRand *rand)
{
  const CaromMoment target = pick_frame (driver, rand);
  const gint64 start = g_get_monotonic_time ();

  carom_driver_go_to (driver, target);
  return g_get_monotonic_time () - start;
}

/* From the end backward, so that the history before it stays. */
static GTimeSpan
take_over (CaromDriver *driver, GRand *rand)
{
  const guint length = carom_debugger_get_recording_length (driver->debugger);
  carom_driver_go_to (driver, carom_moment_after_frame (length - g_rand_int_range (rand, 1, 100)));

  const gint64 start = g_get_monotonic_time ();
  carom_debugger_take_over (driver->debugger);
  carom_driver_arrive (driver);
  return g_get_monotonic_time () - start;
}

static GTimeSpan
play_a_frame (CaromDriver *driver, GRand *rand)
{
  const gint64 start = g_get_monotonic_time ();

  carom_debugger_hold_buttons (driver->debugger, g_rand_int_range (rand, 0, 2 * CAROM_BUTTON_FIRE));
  carom_driver_tick (driver, G_USEC_PER_SEC / CAROM_DEFAULT_RATE + 1);
  carom_test_drain_main_loop ();
  return g_get_monotonic_time () - start;
}

int
main (void)
{
  g_autoptr (CaromDriver) driver = carom_driver_new (record_game ());
  const guint length = carom_debugger_get_recording_length (driver->debugger);
  const gint64 start = g_get_monotonic_time ();

  carom_driver_go_to (driver, carom_moment_after_frame (length));
  g_print ("Asteroid, %u frames, the last %d with 50 rocks (first visit %.0f ms)\n", length, HOUR,
           carom_span_to_milliseconds (g_get_monotonic_time () - start));
  carom_test_drain_main_loop ();

  carom_measure ("random seek", seek, driver, TARGET_MS);
  carom_measure_size (driver);
  carom_measure ("take over", take_over, driver, TARGET_MS);
  carom_debugger_play (driver->debugger);
  carom_measure ("record a frame", play_a_frame, driver, TARGET_MS);
  return 0;
}
