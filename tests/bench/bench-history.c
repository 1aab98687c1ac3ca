/* How quickly the debugger moves through a long run of the six balls, and what its history costs.
 */

#include "tests/bench/trials.h"
#include "tests/support/samples.h"

#define N_FRAMES 1000000
#define N_EVENTS 1000000

#define MOVE_TARGET_MS 1.0
#define ROW_TARGET_MS (1000.0 / 60)

static CaromMoment
pick_frame (GRand *rand)
{
  return carom_moment_after_frame (g_rand_int_range (rand, 1, N_FRAMES + 1));
}

static GTimeSpan
step_back (CaromDriver *driver, GRand *rand, CaromStride stride)
{
  const CaromMoment from = pick_frame (rand);
  carom_driver_go_to (driver, from);

  const gint64 start = g_get_monotonic_time ();
  const CaromMoment to = carom_driver_step (driver, stride, CAROM_BACKWARD);
  const gint64 end = g_get_monotonic_time ();

  g_assert_true (carom_moment_is_before (to, from));
  return end - start;
}

static GTimeSpan
step_back_a_frame (CaromDriver *driver, GRand *rand)
{
  return step_back (driver, rand, CAROM_STRIDE_FRAME);
}

static GTimeSpan
step_back_a_sub_step (CaromDriver *driver, GRand *rand)
{
  return step_back (driver, rand, CAROM_STRIDE_SUB_STEP);
}

static GTimeSpan
seek (CaromDriver *driver, GRand *rand)
{
  const CaromMoment target = pick_frame (rand);

  const gint64 start = g_get_monotonic_time ();
  carom_driver_go_to (driver, target);
  const gint64 end = g_get_monotonic_time ();

  g_assert_true (carom_moment_equal (carom_driver_get_moment (driver), target));
  return end - start;
}

static GTimeSpan
step_back_a_collision (CaromDriver *driver, GRand *rand)
{
  return step_back (driver, rand, CAROM_STRIDE_EVENT);
}

static GTimeSpan
fetch_event_row (CaromDriver *driver, GRand *rand)
{
  CaromEventLog *log = carom_debugger_get_event_log (driver->debugger);
  const guint index = g_rand_int_range (rand, 0, N_EVENTS);

  const gint64 start = g_get_monotonic_time ();
  const CaromEvent *event = carom_event_log_get (log, index);
  const gint64 end = g_get_monotonic_time ();

  g_assert_nonnull (event);
  return end - start;
}

static CaromDriver *
visit (CaromSampleRules rules, guint n_frames)
{
  CaromDriver *driver = carom_driver_new (carom_sample_six_balls (rules));
  const gint64 start = g_get_monotonic_time ();

  carom_driver_go_to (driver, carom_moment_after_frame (n_frames));
  g_print ("Six balls at speed %d, %u frames, %" G_GUINT64_FORMAT " events (first visit %.0f ms)\n",
           rules.speed, n_frames, carom_debugger_get_cursor (driver->debugger)->n_events,
           carom_span_to_milliseconds (g_get_monotonic_time () - start));
  carom_test_drain_main_loop ();
  return driver;
}

int
main (void)
{
  g_autoptr (CaromDriver) driver = visit ((CaromSampleRules){ .speed = 1 }, N_FRAMES);
  carom_measure ("step back a frame", step_back_a_frame, driver, MOVE_TARGET_MS);
  carom_measure ("step back a sub-step", step_back_a_sub_step, driver, MOVE_TARGET_MS);
  carom_measure ("step back a collision", step_back_a_collision, driver, MOVE_TARGET_MS);
  carom_measure ("random seek", seek, driver, MOVE_TARGET_MS);
  carom_measure_size (driver);

  g_autoptr (CaromDriver) eventful = visit ((CaromSampleRules){ .speed = 2 }, 10 * N_FRAMES);
  carom_measure ("random event row", fetch_event_row, eventful, ROW_TARGET_MS);
  carom_measure_size (eventful);
  return 0;
}
