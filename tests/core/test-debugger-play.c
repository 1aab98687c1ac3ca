#include "core/debug/debugger-private.h"
#include "tests/support/driver.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "tests/support/subjects.h"

#define DISPLAY_TICK (G_TIME_SPAN_SECOND / 60)

/* A busy machine may use up a tick's slice, and then the debugger rightly plays fewer frames. */
static CaromDriver *
drive_without_hurry (CaromDriver *driver, guint rate)
{
  driver->debugger->slice_time = G_TIME_SPAN_HOUR;
  carom_debugger_set_rate (driver->debugger, rate);
  return driver;
}

static CaromDriver *
drive_six_balls (guint rate)
{
  return drive_without_hurry (carom_driver_new (carom_sample_six_balls (CAROM_ARTICLE_RULES)),
                              rate);
}

static void
play (CaromDriver *driver)
{
  carom_debugger_play (driver->debugger);
  carom_driver_tick (driver, 0);
}

static CaromMoment
play_until_paused (CaromDriver *driver)
{
  play (driver);
  for (int i = 0; i < 10000 && carom_debugger_get_activity (driver->debugger) == CAROM_PLAYING; i++)
    carom_driver_tick (driver, DISPLAY_TICK);
  g_assert_cmpint (carom_debugger_get_activity (driver->debugger), ==, CAROM_PAUSED);
  return carom_driver_get_moment (driver);
}

typedef struct
{
  const char *name;
  int shortest_tick, longest_tick;
} Display;

static const Display displays[] = {
  { "30-hz", 33333, 33333 },
  { "60-hz", 16667, 16667 },
  { "144-hz", 6944, 6944 },
  { "stuttering", 0, 300000 },
};

static void
test_rate_is_kept (gconstpointer data)
{
  static const guint rates[] = { 1, 2, 7, 59, 60, 61, 333, 1000 };
  const Display *display = data;
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      g_autoptr (CaromDriver) driver = drive_six_balls (rates[i]);
      const gint64 start = driver->now;

      play (driver);
      while (driver->now - start < 5 * G_TIME_SPAN_SECOND)
        {
          carom_driver_tick (
              driver, g_rand_int_range (rand, display->shortest_tick, display->longest_tick + 1));
          carom_assert_moment (
              carom_driver_get_moment (driver),
              carom_moment_after_frame (1 + (driver->now - start) * rates[i] / G_TIME_SPAN_SECOND));
        }
    }
}

static void
test_paused_time_is_not_owed (void)
{
  g_autoptr (CaromDriver) driver = drive_six_balls (100);

  play (driver);
  carom_debugger_pause (driver->debugger);
  driver->changes = 0;
  carom_driver_tick (driver, G_TIME_SPAN_MINUTE);
  g_assert_cmphex (driver->changes, ==, 0);

  play (driver);
  g_assert_cmpuint (carom_driver_get_moment (driver).frame, ==, 2);
}

static void
test_stall_is_not_made_up (void)
{
  g_autoptr (CaromDriver) driver = drive_six_balls (100);

  play (driver);
  carom_driver_tick (driver, G_TIME_SPAN_HOUR);
  g_assert_cmpuint (carom_driver_get_moment (driver).frame, ==, 101);
}

static void
test_step_pauses (void)
{
  g_autoptr (CaromDriver) driver = drive_six_balls (100);

  play (driver);
  carom_driver_step (driver, CAROM_STRIDE_FRAME, CAROM_FORWARD);
  g_assert_cmpint (carom_debugger_get_activity (driver->debugger), ==, CAROM_PAUSED);
}

static void
test_fault_pauses_by_default (void)
{
  g_autoptr (CaromDriver) driver =
      drive_without_hurry (carom_driver_new_for_scene (carom_sample_example ("buried")), 1000);

  carom_assert_moment (play_until_paused (driver), (CaromMoment){ 3, 8 });
  g_assert_cmpstr (carom_debugger_get_hit (driver->debugger), ==, "event=fault");

  play (driver);
  g_assert_cmpint (carom_debugger_get_activity (driver->debugger), ==, CAROM_PLAYING);
  carom_assert_moment (carom_driver_get_moment (driver), carom_moment_after_frame (3));
  g_assert_null (carom_debugger_get_hit (driver->debugger));
}

static void
test_switched_off_breakpoint_is_passed (void)
{
  g_autoptr (CaromDriver) driver = drive_six_balls (1000);

  carom_driver_add_breakpoint (driver, "frame=10");
  carom_driver_add_breakpoint (driver, "frame=20 and ball=4");
  carom_scene_enable_breakpoint (driver->scene, 0, FALSE);
  g_assert_cmpuint (play_until_paused (driver).frame, ==, 20);
  g_assert_cmpuint (carom_debugger_get_selected (driver->debugger), ==, 3);
}

static void
stop_at_every_event (const CaromRecording *recording, GTimeSpan slice_time)
{
  g_autoptr (CaromDriver) driver = carom_driver_new (g_object_ref (recording->simulation));

  driver->debugger->slice_time = slice_time;
  carom_debugger_set_rate (driver->debugger, 1000);
  carom_driver_add_breakpoint (driver, "event=any");
  for (guint i = 0; i < recording->moments->len; i++)
    if (carom_recording_get (recording, i)->step.event != CAROM_NO_EVENT)
      {
        play_until_paused (driver);
        carom_assert_same_cursor (carom_debugger_get_cursor (driver->debugger),
                                  carom_recording_get (recording, i));
      }

  carom_driver_add_breakpoint (driver, "line=end and frame=" G_STRINGIFY (CAROM_SUBJECT_FRAMES));
  carom_assert_moment (play_until_paused (driver), carom_moment_after_frame (CAROM_SUBJECT_FRAMES));
}

static void
test_no_hit_is_skipped (const CaromRecording *recording)
{
  stop_at_every_event (recording, G_TIME_SPAN_HOUR);
}

static void
test_no_hit_is_skipped_when_too_slow (const CaromRecording *recording)
{
  stop_at_every_event (recording, 0);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/play/rate-is-kept", displays, test_rate_is_kept);
  g_test_add_func ("/play/paused-time-is-not-owed", test_paused_time_is_not_owed);
  g_test_add_func ("/play/stall-is-not-made-up", test_stall_is_not_made_up);
  g_test_add_func ("/play/step-pauses", test_step_pauses);
  g_test_add_func ("/play/fault-pauses-by-default", test_fault_pauses_by_default);
  g_test_add_func ("/play/switched-off-breakpoint-is-passed",
                   test_switched_off_breakpoint_is_passed);
  carom_test_add_for_subjects ("/play/no-hit-is-skipped", test_no_hit_is_skipped);
  carom_test_add_for_subjects ("/play/no-hit-is-skipped-when-too-slow",
                               test_no_hit_is_skipped_when_too_slow);
  return g_test_run ();
}
