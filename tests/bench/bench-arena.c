/* Ten minutes in an arena of 100 walls, 50 balls and 5 guards, by processor time. */

#include "core/arena/walls.h"
#include "tests/bench/gauges.h"
#include "tests/bench/trials.h"
#include "tests/support/arenas.h"
#include "tests/support/harness.h"

#define LENGTH (10 * 60 * CAROM_DEFAULT_RATE)
#define FRAME_TARGET_MS 1.0
#define SEEK_TARGET_MS 16.0

/* Long walls that meet at sharp corners, and guards whose wide cones reach them all. */
static CaromSimulation *
build_arena (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  CaromArenaSetup setup = { 3, .n_balls = 50, .n_guards = 5 };

  carom_sample_add_room (&setup, rand, 100);
  for (guint i = 0; i < setup.n_balls; i++)
    setup.balls[i] =
        (CaromLaunch){ carom_sample_inner_point (rand), g_rand_int_range (rand, 0, 360) };
  for (int i = 0; i < (int) setup.n_guards; i++)
    setup.guards[i] = (CaromGuard){ carom_point_go (carom_sample_inner_point (rand), 72 * i, 15),
                                    72 * i,
                                    120,
                                    160,
                                    .turn = i % 2,
                                    .patrol = i % 2 == 0 ? 40 : 0 };
  return carom_arena_new (&setup, NULL);
}

static GTimeSpan
get_processor_time (void)
{
  return (GTimeSpan) (carom_get_processor_time () * G_TIME_SPAN_MILLISECOND);
}

static GTimeSpan
seek (CaromDriver *driver, GRand *rand)
{
  const CaromMoment target = carom_moment_after_frame (g_rand_int_range (rand, 0, LENGTH));
  const gint64 start = get_processor_time ();

  carom_driver_go_to (driver, target);
  return get_processor_time () - start;
}

static GTimeSpan
step_a_frame (CaromDriver *driver, GRand *rand)
{
  const gint64 start = get_processor_time ();

  carom_driver_step (driver, CAROM_STRIDE_FRAME, CAROM_FORWARD);
  return get_processor_time () - start;
}

int
main (void)
{
  g_autoptr (CaromDriver) driver = carom_driver_new (build_arena ());
  const gint64 start = get_processor_time ();

  carom_driver_go_to (driver, carom_moment_after_frame (LENGTH));
  g_print ("An arena of 100 walls, 50 balls and 5 guards, %d frames (first visit %.0f ms)\n",
           LENGTH, carom_span_to_milliseconds (get_processor_time () - start));
  carom_test_drain_main_loop ();

  carom_measure ("random seek", seek, driver, SEEK_TARGET_MS);
  carom_measure_size (driver);
  carom_driver_go_to (driver, carom_moment_after_frame (0));
  carom_measure ("step a frame", step_a_frame, driver, FRAME_TARGET_MS);
  return 0;
}
