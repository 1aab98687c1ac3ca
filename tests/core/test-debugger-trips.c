/* Work that outlasts a call, and what happens when the scene changes under it. */

#include "core/debug/debugger-private.h"
#include "tests/support/driver.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "tests/support/subjects.h"

#define FAR 20000

/* Without time for a slice, a trip of FAR frames is a long one on any machine. */
static CaromDriver *
drive_slowly (void)
{
  CaromDriver *driver = carom_driver_new (carom_sample_six_balls (CAROM_ARTICLE_RULES));

  driver->debugger->slice_time = 0;
  return driver;
}

static void
assert_activity (const CaromDriver *driver, CaromActivity activity)
{
  g_assert_cmpint (carom_debugger_get_activity (driver->debugger), ==, activity);
}

static void
assert_after_frame (const CaromDriver *driver, guint frame)
{
  g_autoptr (CaromCursor) expected = carom_cursor_new (carom_scene_get_simulation (driver->scene));

  while (expected->moment.frame < frame)
    carom_cursor_run_frame (expected);
  carom_assert_same_cursor (carom_debugger_get_cursor (driver->debugger), expected);
  carom_assert_moment (carom_scene_get_place (driver->scene).moment, expected->moment);
}

static void
set_speed (CaromDriver *driver, int speed)
{
  g_autoptr (CaromSimulation) faster =
      carom_sample_six_balls ((CaromSampleRules){ .speed = speed });

  carom_scene_set_simulation (driver->scene, faster);
}

static void
test_long_seek_shows_only_its_arrival (void)
{
  g_autoptr (CaromDriver) driver = drive_slowly ();

  carom_debugger_go_to (driver->debugger, carom_moment_after_frame (FAR));
  assert_activity (driver, CAROM_SEEKING);

  const guint busy_frame = carom_debugger_get_busy_frame (driver->debugger);
  g_main_context_iteration (NULL, FALSE);
  g_assert_cmpuint (carom_debugger_get_busy_frame (driver->debugger), >, busy_frame);
  g_assert_cmpuint (carom_driver_get_moment (driver).frame, ==, 0);
  g_assert_false (driver->changes & CAROM_CHANGE_MOMENT);

  carom_driver_arrive (driver);
  assert_after_frame (driver, FAR);
  g_assert_true (driver->changes & CAROM_CHANGE_MOMENT);
}

static void
test_pause_calls_off_a_seek (void)
{
  g_autoptr (CaromDriver) driver = drive_slowly ();

  carom_driver_go_to (driver, carom_moment_after_frame (5));
  carom_debugger_go_to (driver->debugger, carom_moment_after_frame (FAR));
  carom_debugger_pause (driver->debugger);
  carom_test_drain_main_loop ();
  assert_after_frame (driver, 5);
}

static void
test_seek_calls_off_a_search (void)
{
  g_autoptr (CaromDriver) driver = drive_slowly ();

  carom_driver_add_breakpoint (driver, "frame=" G_STRINGIFY (FAR));
  carom_debugger_step (driver->debugger, CAROM_STRIDE_BREAKPOINT, CAROM_FORWARD);
  assert_activity (driver, CAROM_SEARCHING);
  carom_driver_go_to (driver, carom_moment_after_frame (5));
  carom_test_drain_main_loop ();
  assert_after_frame (driver, 5);
  g_assert_null (carom_debugger_get_hit (driver->debugger));
}

static void
test_removing_a_breakpoint_calls_off_its_search (void)
{
  g_autoptr (CaromDriver) driver = drive_slowly ();

  carom_driver_add_breakpoint (driver, "frame=" G_STRINGIFY (FAR));
  carom_debugger_step (driver->debugger, CAROM_STRIDE_BREAKPOINT, CAROM_FORWARD);
  carom_scene_remove_breakpoint (driver->scene, 0);
  assert_activity (driver, CAROM_PAUSED);
  carom_test_drain_main_loop ();
  assert_after_frame (driver, 0);
}

static void
test_quick_presses_add_up (void)
{
  g_autoptr (CaromDriver) driver = drive_slowly ();

  carom_debugger_go_to (driver->debugger, carom_moment_after_frame (FAR));
  carom_debugger_step (driver->debugger, CAROM_STRIDE_FRAME, CAROM_FORWARD);
  carom_driver_step (driver, CAROM_STRIDE_FRAME, CAROM_FORWARD);
  assert_after_frame (driver, FAR + 2);
}

static void
test_closing_during_a_trip (void)
{
  CaromDriver *driver = drive_slowly ();

  carom_debugger_go_to (driver->debugger, carom_moment_after_frame (FAR));
  g_assert_true (g_main_context_pending (NULL));
  carom_driver_free (driver);
}

static void
test_edit_replays_to_the_current_frame (void)
{
  g_autoptr (CaromDriver) driver = drive_slowly ();

  carom_driver_go_to (driver, (CaromMoment){ FAR, 5 });
  set_speed (driver, 2);
  carom_driver_arrive (driver);
  assert_after_frame (driver, FAR);
  assert_activity (driver, CAROM_PAUSED);
  g_assert_cmpuint (carom_debugger_get_selected (driver->debugger), ==, 2);
  g_assert_true (driver->changes & CAROM_CHANGE_SIMULATION);
}

static void
test_edits_do_not_stop_play (void)
{
  g_autoptr (CaromDriver) driver = drive_slowly ();

  carom_driver_go_to (driver, carom_moment_after_frame (FAR));
  carom_debugger_play (driver->debugger);
  set_speed (driver, 2);
  set_speed (driver, 3);
  carom_driver_arrive (driver);
  assert_after_frame (driver, FAR);
  assert_activity (driver, CAROM_PLAYING);
}

static void
test_new_scene_opens_paused_at_its_place (void)
{
  g_autoptr (CaromDriver) driver = drive_slowly ();
  g_autoptr (CaromScene) old = g_steal_pointer (&driver->scene);

  carom_debugger_play (driver->debugger);
  driver->scene = carom_sample_example ("six-balls");
  carom_scene_set_place (driver->scene, (CaromPlace){ { FAR, 1 }, .actor = 4, .rate = 7 });
  carom_debugger_set_scene (driver->debugger, driver->scene);
  carom_driver_arrive (driver);

  assert_activity (driver, CAROM_PAUSED);
  carom_assert_moment (carom_driver_get_moment (driver), (CaromMoment){ FAR, 1 });
  g_assert_cmpuint (carom_debugger_get_selected (driver->debugger), ==, 4);
  g_assert_cmpuint (carom_debugger_get_rate (driver->debugger), ==, 7);
  g_assert_cmphex (driver->changes, ==, CAROM_CHANGE_ALL);

  driver->changes = 0;
  carom_scene_set_bookmark (old, 1, "");
  g_assert_cmphex (driver->changes, ==, 0);
}

static guint
explore (const CaromDriver *driver)
{
  carom_test_drain_main_loop ();
  return carom_chart_get_explored_length (carom_debugger_get_chart (driver->debugger));
}

static void
test_chart_follows_visits_and_bookmarks (void)
{
  g_autoptr (CaromDriver) driver = drive_slowly ();

  g_assert_cmpuint (explore (driver), ==, 200);
  carom_scene_set_bookmark (driver->scene, 700, "");
  g_assert_cmpuint (explore (driver), ==, 1000);
  carom_driver_go_to (driver, carom_moment_after_frame (2001));
  g_assert_cmpuint (explore (driver), ==, 5000);

  carom_debugger_restart (driver->debugger);
  g_assert_cmpuint (explore (driver), ==, 1000);
  assert_after_frame (driver, 0);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/trips/long-seek-shows-only-its-arrival",
                   test_long_seek_shows_only_its_arrival);
  g_test_add_func ("/trips/pause-calls-off-a-seek", test_pause_calls_off_a_seek);
  g_test_add_func ("/trips/seek-calls-off-a-search", test_seek_calls_off_a_search);
  g_test_add_func ("/trips/removing-a-breakpoint-calls-off-its-search",
                   test_removing_a_breakpoint_calls_off_its_search);
  g_test_add_func ("/trips/quick-presses-add-up", test_quick_presses_add_up);
  g_test_add_func ("/trips/closing-during-a-trip", test_closing_during_a_trip);
  g_test_add_func ("/trips/edit-replays-to-the-current-frame",
                   test_edit_replays_to_the_current_frame);
  g_test_add_func ("/trips/edits-do-not-stop-play", test_edits_do_not_stop_play);
  g_test_add_func ("/trips/new-scene-opens-paused-at-its-place",
                   test_new_scene_opens_paused_at_its_place);
  g_test_add_func ("/trips/chart-follows-visits-and-bookmarks",
                   test_chart_follows_visits_and_bookmarks);
  return g_test_run ();
}
