/* How quickly the debugger moves through a long run of the six balls, and what its history costs.
 * A missed target is printed, not failed, since it may only mean a busy machine. */

#include "tests/support/driver.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

#include <stdlib.h>

#define N_FRAMES 1000000
#define N_EVENTS 1000000
#define N_SAMPLES 2000

#define MOVE_TARGET_MS 1.0
#define ROW_TARGET_MS (1000.0 / 60)
#define SIZE_TARGET_MB 32.0

/* Does something once at a random place, and returns the time of the part that counts. */
typedef GTimeSpan Trial (CaromDriver *driver, GRand *rand);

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

static int
compare_spans (const void *a, const void *b)
{
  const GTimeSpan first = *(const GTimeSpan *) a;
  const GTimeSpan second = *(const GTimeSpan *) b;

  return (first > second) - (first < second);
}

static double
to_milliseconds (GTimeSpan span)
{
  return (double) span / G_TIME_SPAN_MILLISECOND;
}

static const char *
judge (double figure, double target)
{
  return figure < target ? "met" : "MISSED";
}

static void
measure (const char *name, Trial *trial, CaromDriver *driver, double target)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  GTimeSpan spans[N_SAMPLES];

  for (guint i = 0; i < N_SAMPLES; i++)
    spans[i] = trial (driver, rand);
  qsort (spans, N_SAMPLES, sizeof spans[0], compare_spans);

  const double worst = to_milliseconds (spans[N_SAMPLES - 1]);
  g_print ("  %-22s median %6.3f ms, 99%% %6.3f ms, worst %6.3f ms; target under %.3g ms: %s\n",
           name, to_milliseconds (spans[N_SAMPLES / 2]),
           to_milliseconds (spans[N_SAMPLES * 99 / 100]), worst, target, judge (worst, target));
}

static void
measure_size (const CaromDriver *driver)
{
  const double size =
      (double) carom_timeline_get_size (carom_debugger_get_timeline (driver->debugger)) / 1e6;

  g_print ("  %-22s %.1f MB; target under %.0f MB: %s\n", "history", size, SIZE_TARGET_MB,
           judge (size, SIZE_TARGET_MB));
}

static CaromDriver *
visit (CaromSampleRules rules, guint n_frames)
{
  CaromDriver *driver = carom_driver_new (carom_sample_six_balls (rules));
  const gint64 start = g_get_monotonic_time ();

  carom_driver_go_to (driver, carom_moment_after_frame (n_frames));
  g_print ("Six balls at speed %d, %u frames, %" G_GUINT64_FORMAT " events (first visit %.0f ms)\n",
           rules.speed, n_frames, carom_debugger_get_cursor (driver->debugger)->n_events,
           to_milliseconds (g_get_monotonic_time () - start));
  carom_test_drain_main_loop ();
  return driver;
}

int
main (void)
{
  g_autoptr (CaromDriver) driver = visit ((CaromSampleRules){ .speed = 1 }, N_FRAMES);
  measure ("step back a frame", step_back_a_frame, driver, MOVE_TARGET_MS);
  measure ("step back a sub-step", step_back_a_sub_step, driver, MOVE_TARGET_MS);
  measure ("step back a collision", step_back_a_collision, driver, MOVE_TARGET_MS);
  measure ("random seek", seek, driver, MOVE_TARGET_MS);
  measure_size (driver);

  g_autoptr (CaromDriver) eventful = visit ((CaromSampleRules){ .speed = 2 }, 10 * N_FRAMES);
  measure ("random event row", fetch_event_row, eventful, ROW_TARGET_MS);
  measure_size (eventful);
  return 0;
}
