#include "core/bounce/edit/forecast.h"
#include "tests/edit/plain-run.h"
#include "tests/edit/setups.h"
#include "tests/edit/waiting.h"
#include "tests/support/harness.h"

typedef struct
{
  CaromForecast *forecast;
  CaromScene *scene;
  guint n_changes;
} Fixture;

static void
on_changed (Fixture *fixture)
{
  fixture->n_changes++;
}

static void
follow (Fixture *fixture, guint selected)
{
  carom_forecast_follow (fixture->forecast, carom_scene_get_bounce (fixture->scene), selected);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->scene = carom_scene_of (carom_floor_bounce ("1,1,right-down"));
  fixture->forecast = carom_forecast_new ();
  g_signal_connect_swapped (fixture->forecast, "changed", G_CALLBACK (on_changed), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  CaromBounce *bounce = g_object_ref (carom_scene_get_bounce (fixture->scene));
  const guint n_changes = fixture->n_changes;

  g_assert_finalize_object (fixture->forecast);
  g_assert_finalize_object (fixture->scene);
  carom_wait_for_release (bounce);
  g_assert_cmpuint (fixture->n_changes, ==, n_changes);
}

static CaromFates *
wait_for_fates (Fixture *fixture)
{
  CAROM_WAIT_UNTIL (!carom_forecast_is_working (fixture->forecast));
  return carom_forecast_get_fates (fixture->forecast);
}

static void
assert_fates_are_current (Fixture *fixture)
{
  g_autoptr (CaromFates) expected =
      carom_fates_new (carom_scene_get_setup (fixture->scene), NULL, NULL);
  const CaromFates *fates = wait_for_fates (fixture);

  g_assert_nonnull (fates);
  for (CaromFate fate = 0; fate < CAROM_N_FATES; fate++)
    g_assert_cmpuint (carom_fates_count (fates, CAROM_ALL_DIRECTIONS, fate), ==,
                      carom_fates_count (expected, CAROM_ALL_DIRECTIONS, fate));
}

static void
assert_future_is_current (Fixture *fixture, guint ball)
{
  const CaromBounceSetup *setup = carom_scene_get_setup (fixture->scene);
  const CaromFuture expected =
      carom_plain_run_alone (setup, g_array_index (setup->starts, CaromStart, ball)).future;

  CAROM_WAIT_UNTIL (carom_forecast_get_future (fixture->forecast, ball) != NULL);

  const CaromFuture *future = carom_forecast_get_future (fixture->forecast, ball);
  g_assert_cmpint (future->fate, ==, expected.fate);
  g_assert_cmpuint (future->frames, ==, expected.frames);
}

static void
break_the_floor (Fixture *fixture)
{
  carom_edit_cell (fixture->scene, CAROM_FLOOR_CELL, CAROM_DIRECTION_NONE);
  follow (fixture, 0);
}

static void
move_the_ball (Fixture *fixture)
{
  g_assert_true (
      carom_edit_ball (fixture->scene, 0, (CaromStart){ 2, 2, CAROM_DIRECTION_UP }, NULL));
  follow (fixture, 0);
}

static void
resize (Fixture *fixture, int width, int height)
{
  g_autoptr (CaromMaze) maze = carom_maze_new (width, height);

  carom_edit_maze (fixture->scene, maze);
  follow (fixture, 0);
}

static void
test_results_arrive_later (Fixture *fixture, gconstpointer data)
{
  follow (fixture, 0);
  g_assert_null (carom_forecast_get_fates (fixture->forecast));
  g_assert_null (carom_forecast_get_future (fixture->forecast, 0));

  fixture->n_changes = 0;
  assert_fates_are_current (fixture);
  assert_future_is_current (fixture, 0);
  g_assert_cmpuint (fixture->n_changes, >=, 2);
  g_assert_null (carom_forecast_get_future (fixture->forecast, 1));
}

static void
test_only_needed_work_is_done (Fixture *fixture, gconstpointer data)
{
  follow (fixture, 0);
  assert_future_is_current (fixture, 0);

  const CaromFates *fates = wait_for_fates (fixture);
  fixture->n_changes = 0;
  follow (fixture, 0);
  carom_forecast_resume (fixture->forecast);
  carom_forecast_cancel (fixture->forecast);
  g_assert_cmpuint (fixture->n_changes, ==, 0);

  move_the_ball (fixture);
  g_assert_false (carom_forecast_is_working (fixture->forecast));
  g_assert_true (carom_forecast_get_fates (fixture->forecast) == fates);
  assert_future_is_current (fixture, 0);
}

static void
test_last_fates_stand_in_only_if_they_fit (Fixture *fixture, gconstpointer data)
{
  const CaromTable four_ways = carom_table_printed (CAROM_FOUR_WAYS);

  follow (fixture, 0);

  const CaromFates *fates = wait_for_fates (fixture);
  break_the_floor (fixture);
  g_assert_true (carom_forecast_get_fates (fixture->forecast) == fates);
  assert_fates_are_current (fixture);

  carom_edit_table (fixture->scene, &four_ways);
  follow (fixture, 0);
  g_assert_null (carom_forecast_get_fates (fixture->forecast));
  assert_fates_are_current (fixture);

  resize (fixture, 12, 7);
  g_assert_null (carom_forecast_get_fates (fixture->forecast));
  assert_fates_are_current (fixture);

  resize (fixture, 13, 7);
  g_assert_null (carom_forecast_get_fates (fixture->forecast));
}

/* Some of the first work is over, but not yet delivered, when the second is asked for. */
static void
test_stale_result_never_lands (Fixture *fixture, gconstpointer data)
{
  CaromBounce *stale = carom_six_balls ();

  carom_forecast_follow (fixture->forecast, stale, 0);
  while (!g_main_context_pending (NULL))
    g_thread_yield ();
  follow (fixture, 0);

  assert_fates_are_current (fixture);
  assert_future_is_current (fixture, 0);
  carom_wait_for_release (stale);
  assert_fates_are_current (fixture);
  assert_future_is_current (fixture, 0);
}

static void
test_cancel_and_resume (Fixture *fixture, gconstpointer data)
{
  carom_forecast_resume (fixture->forecast);
  follow (fixture, 0);
  wait_for_fates (fixture);

  break_the_floor (fixture);
  carom_forecast_cancel (fixture->forecast);
  g_assert_false (carom_forecast_is_working (fixture->forecast));
  move_the_ball (fixture);
  assert_future_is_current (fixture, 0);
  g_assert_null (wait_for_fates (fixture));

  carom_forecast_resume (fixture->forecast);
  assert_fates_are_current (fixture);
}

static void
test_new_rules_end_a_cancellation (Fixture *fixture, gconstpointer data)
{
  follow (fixture, 0);
  carom_forecast_cancel (fixture->forecast);
  break_the_floor (fixture);
  assert_fates_are_current (fixture);
}

/* The result goes to a context that is not running, so the work is slow on any machine. */
static void
test_slow_work_reports_and_drops_the_stand_in (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GMainContext) held = g_main_context_new ();

  follow (fixture, 0);
  assert_future_is_current (fixture, 0);
  wait_for_fates (fixture);
  g_main_context_push_thread_default (held);
  break_the_floor (fixture);
  g_main_context_pop_thread_default (held);

  fixture->n_changes = 0;
  CAROM_WAIT_UNTIL (fixture->n_changes > 0);
  g_assert_null (carom_forecast_get_fates (fixture->forecast));

  while (carom_forecast_is_working (fixture->forecast) ||
         carom_forecast_get_future (fixture->forecast, 0) == NULL)
    g_main_context_iteration (held, TRUE);
  assert_fates_are_current (fixture);
}

static void
test_selected_ball_has_a_future_in_a_crowd (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  g_assert_true (carom_edit_scatter (fixture->scene, 2 * CAROM_FORECAST_BALLS, rand, NULL));
  follow (fixture, 0);
  for (guint ball = 0; ball < CAROM_FORECAST_BALLS; ball++)
    assert_future_is_current (fixture, ball);

  for (guint ball = CAROM_FORECAST_BALLS; ball <= 2 * CAROM_FORECAST_BALLS; ball++)
    {
      g_assert_null (carom_forecast_get_future (fixture->forecast, ball));
      follow (fixture, ball);
      assert_future_is_current (fixture, ball);
    }
}

/* The tear-down does the disposal. */
static void
test_disposal_in_mid_work (Fixture *fixture, gconstpointer data)
{
  resize (fixture, 2048, 2048);
  while (carom_forecast_get_percent_done (fixture->forecast) == 0)
    g_thread_yield ();
  g_assert_true (carom_forecast_is_working (fixture->forecast));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add ("/forecast/results-arrive-later", Fixture, NULL, set_up, test_results_arrive_later,
              tear_down);
  g_test_add ("/forecast/only-needed-work-is-done", Fixture, NULL, set_up,
              test_only_needed_work_is_done, tear_down);
  g_test_add ("/forecast/last-fates-stand-in-only-if-they-fit", Fixture, NULL, set_up,
              test_last_fates_stand_in_only_if_they_fit, tear_down);
  g_test_add ("/forecast/stale-result-never-lands", Fixture, NULL, set_up,
              test_stale_result_never_lands, tear_down);
  g_test_add ("/forecast/cancel-and-resume", Fixture, NULL, set_up, test_cancel_and_resume,
              tear_down);
  g_test_add ("/forecast/new-rules-end-a-cancellation", Fixture, NULL, set_up,
              test_new_rules_end_a_cancellation, tear_down);
  g_test_add ("/forecast/slow-work-reports-and-drops-the-stand-in", Fixture, NULL, set_up,
              test_slow_work_reports_and_drops_the_stand_in, tear_down);
  g_test_add ("/forecast/selected-ball-has-a-future-in-a-crowd", Fixture, NULL, set_up,
              test_selected_ball_has_a_future_in_a_crowd, tear_down);
  g_test_add ("/forecast/disposal-in-mid-work", Fixture, NULL, set_up, test_disposal_in_mid_work,
              tear_down);
  return g_test_run ();
}
