/* Recording, replaying and taking over, through the debugger. */

#include "core/flight/edits.h"
#include "core/formats/tape-text.h"
#include "tests/support/driver.h"
#include "tests/support/flights.h"
#include "tests/support/harness.h"
#include "tests/support/subjects.h"

#define FRAME_TIME (G_USEC_PER_SEC / CAROM_DEFAULT_RATE + 1)

static CaromDriver *
drive (GType type, const char *holds)
{
  return carom_driver_new (carom_sample_flight (type, 5, holds));
}

static guint
get_frame (const CaromDriver *driver)
{
  return carom_driver_get_moment (driver).frame;
}

static void
play_until (CaromDriver *driver, guint frame)
{
  carom_debugger_play (driver->debugger);
  while (get_frame (driver) < frame)
    carom_driver_tick (driver, FRAME_TIME);
}

static void
assert_holds (const CaromDriver *driver, const char *expected, guint length)
{
  g_autofree char *holds =
      carom_tape_format (carom_simulation_get_tape (carom_scene_get_simulation (driver->scene)));

  g_assert_cmpstr (holds, ==, expected);
  g_assert_cmpuint (carom_debugger_get_recording_length (driver->debugger), ==, length);
}

static void
test_play_records_held_buttons (void)
{
  g_autoptr (CaromDriver) driver = drive (CAROM_TYPE_SHIP, "");

  play_until (driver, 10);
  g_assert_false (carom_scene_is_modified (driver->scene));
  assert_holds (driver, "", 10);

  carom_debugger_hold_buttons (driver->debugger, CAROM_BUTTON_UP);
  play_until (driver, 15);
  carom_debugger_hold_buttons (driver->debugger, CAROM_BUTTON_LEFT);
  carom_debugger_hold_buttons (driver->debugger, 0);
  play_until (driver, 20);
  assert_holds (driver, "U:11-15,L:16", 20);
  g_assert_true (carom_scene_is_modified (driver->scene));
  g_assert_cmphex (driver->changes & (CAROM_CHANGE_MODIFIED | CAROM_CHANGE_SIMULATION), ==,
                   CAROM_CHANGE_MODIFIED);

  carom_scene_mark_saved (driver->scene);
  play_until (driver, 30);
  g_assert_false (carom_scene_is_modified (driver->scene));
}

static void
test_steps_record_and_seeks_do_not (void)
{
  g_autoptr (CaromDriver) driver = drive (CAROM_TYPE_SHIP, "");

  carom_debugger_hold_buttons (driver->debugger, CAROM_BUTTON_UP);
  carom_driver_step (driver, CAROM_STRIDE_FRAME, CAROM_FORWARD);
  carom_driver_step (driver, CAROM_STRIDE_SUB_STEP, CAROM_FORWARD);
  carom_driver_step (driver, CAROM_STRIDE_SUB_STEP, CAROM_FORWARD);
  assert_holds (driver, "U:1-2", 2);

  carom_driver_go_to (driver, carom_moment_after_frame (50));
  assert_holds (driver, "U:1-2", 2);

  carom_debugger_set_solo (driver->debugger, TRUE);
  for (int i = 0; i < 4; i++)
    carom_driver_step (driver, CAROM_STRIDE_SUB_STEP, CAROM_FORWARD);
  assert_holds (driver, "U:1-2,U:51-52", 52);
}

static void
test_breakpoint_ends_the_recording (void)
{
  g_autoptr (CaromDriver) driver = drive (CAROM_TYPE_ASTEROID, "");

  carom_driver_add_breakpoint (driver, "event=fire");
  carom_debugger_hold_buttons (driver->debugger, CAROM_BUTTON_FIRE);
  carom_debugger_play (driver->debugger);
  while (carom_debugger_get_activity (driver->debugger) == CAROM_PLAYING)
    carom_driver_tick (driver, G_USEC_PER_SEC / 2);
  assert_holds (driver, "A:1-7", 7);
  g_assert_false (carom_debugger_is_replaying (driver->debugger));
}

static void
test_replay_runs_on_into_live_play (void)
{
  g_autoptr (CaromDriver) driver = drive (CAROM_TYPE_SHIP, "U:1-10");

  carom_debugger_hold_buttons (driver->debugger, CAROM_BUTTON_RIGHT);
  g_assert_true (carom_debugger_is_replaying (driver->debugger));
  play_until (driver, 13);
  assert_holds (driver, "U:1-10,R:11-13", 13);
  g_assert_false (carom_scene_can_undo (driver->scene));
}

static void
test_a_press_takes_over_and_undo_restores (void)
{
  g_autoptr (CaromDriver) driver = drive (CAROM_TYPE_ASTEROID, "U:1-500");

  play_until (driver, 300);
  carom_debugger_hold_buttons (driver->debugger, CAROM_BUTTON_LEFT);
  carom_driver_arrive (driver);
  g_assert_cmpint (carom_debugger_get_activity (driver->debugger), ==, CAROM_PLAYING);
  carom_debugger_hold_buttons (driver->debugger, 0);
  play_until (driver, 310);
  assert_holds (driver, "U:1-300,L:301", 310);

  carom_scene_undo (driver->scene);
  assert_holds (driver, "U:1-500", 500);
  g_assert_false (carom_scene_can_undo (driver->scene));
  g_assert_false (carom_scene_is_modified (driver->scene));
  carom_scene_redo (driver->scene);
  assert_holds (driver, "U:1-300,L:301", 310);
}

static void
test_taking_over_keeps_the_history (void)
{
  g_autoptr (CaromDriver) driver = drive (CAROM_TYPE_SHIP, "U:1-5000");

  carom_driver_go_to (driver, carom_moment_after_frame (4000));

  const CaromTimeline *timeline = carom_debugger_get_timeline (driver->debugger);
  carom_debugger_take_over (driver->debugger);
  g_assert_true (carom_debugger_get_timeline (driver->debugger) == timeline);
  g_assert_cmpuint (carom_timeline_get_horizon (timeline), ==, 4000);
}

static void
test_new_flight (void)
{
  g_autoptr (CaromDriver) driver = drive (CAROM_TYPE_ASTEROID, "A:1-50");

  play_until (driver, 20);
  carom_flight_start_anew (driver->debugger);
  carom_flight_start_anew (driver->debugger);
  g_assert_cmpuint (get_frame (driver), ==, 0);
  assert_holds (driver, "", 0);

  carom_flight_start_with_seed (driver->debugger, 9);
  g_assert_cmpuint (
      carom_flight_get_seed (CAROM_FLIGHT (carom_scene_get_simulation (driver->scene))), ==, 9);
  carom_scene_undo (driver->scene);
  carom_scene_undo (driver->scene);
  assert_holds (driver, "A:1-50", 50);
}

/* The cursor, the marks and the event list are those of a run from the start. */
static void
assert_as_plain_run (CaromDriver *driver)
{
  const CaromCursor *shown = carom_debugger_get_cursor (driver->debugger);
  const CaromChart *chart = carom_debugger_get_chart (driver->debugger);
  const CaromTimeline *timeline = carom_debugger_get_timeline (driver->debugger);
  const CaromMoment end = carom_moment_after_frame (carom_chart_get_explored_length (chart));
  g_autoptr (CaromCursor) plain = carom_cursor_new (shown->simulation);

  g_assert_cmpuint (
      end.frame, >=,
      MAX (shown->moment.frame, carom_debugger_get_recording_length (driver->debugger)));
  while (carom_moment_is_before (plain->moment, end))
    {
      carom_cursor_run_step (plain);
      if (carom_moment_equal (plain->moment, shown->moment))
        carom_assert_same_cursor (shown, plain);
      if (carom_moment_is_whole (plain->moment))
        g_assert_cmphex (
            carom_timeline_get_events (timeline, plain->moment.frame, plain->moment.frame), ==,
            plain->frame_events);
      if (plain->step.event == CAROM_NO_EVENT)
        continue;

      const CaromEvent *event = carom_event_log_get (
          carom_debugger_get_event_log (driver->debugger), plain->n_events - 1);
      g_autofree char *summary = carom_cursor_summarize (plain);
      carom_assert_moment (event->moment, plain->moment);
      g_assert_cmpstr (event->summary, ==, summary);
    }
  g_assert_cmpuint (carom_chart_get_n_events (chart), ==, plain->n_events);
}

static void
act_at_random (CaromDriver *driver, GRand *rand)
{
  const guint frame = get_frame (driver);

  carom_debugger_hold_buttons (driver->debugger,
                               g_rand_int_range (rand, 0, 2 * CAROM_BUTTON_FIRE) | CAROM_BUTTON_UP);
  carom_driver_arrive (driver);
  switch (g_rand_int_range (rand, 0, 9))
    {
    case 0:
      carom_driver_go_to (driver, carom_moment_after_frame (g_rand_int_range (rand, 0, 700)));
      break;
    case 1:
      carom_driver_go_to (driver, carom_moment_after_frame (frame + 150));
      carom_driver_go_to (driver, carom_moment_after_frame (frame));
      break;
    case 2:
      carom_driver_step (driver, CAROM_STRIDE_SUB_STEP, CAROM_FORWARD);
      break;
    case 3:
      carom_driver_step (driver, CAROM_STRIDE_FRAME, CAROM_FORWARD);
      break;
    case 4:
      carom_debugger_take_over (driver->debugger);
      break;
    case 5:
      if (carom_scene_can_undo (driver->scene))
        carom_scene_undo (driver->scene);
      break;
    default:
      play_until (driver, frame + g_rand_int_range (rand, 1, 60));
    }
}

static void
test_any_mix_of_moves_is_a_plain_run (gconstpointer is_game)
{
  g_autoptr (CaromDriver) driver =
      drive (is_game ? CAROM_TYPE_ASTEROID : CAROM_TYPE_SHIP, "U:1-60");
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int round = 0; round < 300; round++)
    {
      act_at_random (driver, rand);
      carom_test_drain_main_loop ();
      assert_as_plain_run (driver);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/recording/play-records-held-buttons", test_play_records_held_buttons);
  g_test_add_func ("/recording/steps-record-and-seeks-do-not", test_steps_record_and_seeks_do_not);
  g_test_add_func ("/recording/breakpoint-ends-the-recording", test_breakpoint_ends_the_recording);
  g_test_add_func ("/recording/replay-runs-on-into-live-play", test_replay_runs_on_into_live_play);
  g_test_add_func ("/recording/a-press-takes-over-and-undo-restores",
                   test_a_press_takes_over_and_undo_restores);
  g_test_add_func ("/recording/taking-over-keeps-the-history", test_taking_over_keeps_the_history);
  g_test_add_func ("/recording/new-flight", test_new_flight);
  g_test_add_data_func ("/recording/any-mix-of-moves-is-a-plain-run/ship", NULL,
                        test_any_mix_of_moves_is_a_plain_run);
  g_test_add_data_func ("/recording/any-mix-of-moves-is-a-plain-run/asteroid",
                        GINT_TO_POINTER (TRUE), test_any_mix_of_moves_is_a_plain_run);
  return g_test_run ();
}
