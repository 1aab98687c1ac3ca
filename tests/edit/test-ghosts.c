#include "core/bounce/edit/ghosts.h"
#include "tests/edit/plain-run.h"
#include "tests/edit/setups.h"
#include "tests/edit/waiting.h"
#include "tests/support/driver.h"
#include "tests/support/harness.h"
#include "tests/support/subjects.h"

#define BALLS "1,1,right-down 9,0,down 2,1,right-down"
#define BOUNCE_FRAME 3

typedef struct
{
  CaromDriver *driver;
  CaromGhosts *ghosts;
  CaromBounce *original;
  guint n_changes;
} Fixture;

static const CaromCursor *
get_present (Fixture *fixture)
{
  return carom_debugger_get_cursor (fixture->driver->debugger);
}

static void
on_debugger_changed (Fixture *fixture, CaromChange change)
{
  carom_ghosts_follow (fixture->ghosts, get_present (fixture), change);
}

static void
on_ghosts_changed (Fixture *fixture)
{
  fixture->n_changes++;
}

static void
watch_debugger (Fixture *fixture)
{
  g_signal_connect_swapped (fixture->driver->debugger, "changed", G_CALLBACK (on_debugger_changed),
                            fixture);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->original = carom_floor_bounce (BALLS);
  fixture->driver = carom_driver_new (CAROM_SIMULATION (g_object_ref (fixture->original)));
  fixture->ghosts = carom_ghosts_new ();
  g_signal_connect_swapped (fixture->ghosts, "changed", G_CALLBACK (on_ghosts_changed), fixture);
  watch_debugger (fixture);
  on_debugger_changed (fixture, CAROM_CHANGE_ALL);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->ghosts);
  g_assert_finalize_object (fixture->driver->debugger);
  g_assert_finalize_object (fixture->driver->scene);
  g_free (fixture->driver);
  carom_wait_for_release (fixture->original);
}

static const CaromCursor *
wait_for_ghosts (Fixture *fixture)
{
  carom_driver_arrive (fixture->driver);
  CAROM_WAIT_UNTIL (carom_ghosts_get_cursor (fixture->ghosts) != NULL);
  return carom_ghosts_get_cursor (fixture->ghosts);
}

static void
assert_ghosts_show (Fixture *fixture, CaromBounce *old, guint frame)
{
  g_autoptr (CaromCursor) expected = carom_plain_run_to (CAROM_SIMULATION (old), frame);
  const CaromCursor *ghosts = wait_for_ghosts (fixture);

  g_assert_true (ghosts->simulation == expected->simulation);
  carom_assert_same_cursor (ghosts, expected);
}

static void
assert_no_ghosts (Fixture *fixture)
{
  g_assert_null (carom_ghosts_get_cursor (fixture->ghosts));
  g_assert_null (carom_ghosts_get_parting (fixture->ghosts));
}

static void
bend_the_bounce (Fixture *fixture)
{
  carom_edit_cell (fixture->driver->scene, CAROM_FLOOR_CELL, CAROM_DIRECTION_UP);
}

static void
test_edit_leaves_the_old_run (Fixture *fixture, gconstpointer data)
{
  carom_driver_go_to (fixture->driver, carom_moment_after_frame (6));
  bend_the_bounce (fixture);
  assert_no_ghosts (fixture);

  fixture->n_changes = 0;
  assert_ghosts_show (fixture, fixture->original, 6);
  g_assert_cmpuint (fixture->n_changes, >, 0);
  g_assert_cmpuint (carom_ghosts_get_parting (fixture->ghosts)->frame, ==, BOUNCE_FRAME);
  g_assert_cmpuint (carom_ghosts_get_parting (fixture->ghosts)->ball, ==, 0);
}

static void
test_ghosts_keep_step (Fixture *fixture, gconstpointer data)
{
  static const guint frames[] = { 5, 0, 2000000, 4 };

  bend_the_bounce (fixture);
  for (guint i = 0; i < G_N_ELEMENTS (frames); i++)
    {
      fixture->n_changes = 0;
      carom_driver_go_to (fixture->driver, carom_moment_after_frame (frames[i]));
      assert_ghosts_show (fixture, fixture->original, frames[i]);
      g_assert_cmpuint (fixture->n_changes, >, 0);
    }

  carom_driver_step (fixture->driver, CAROM_STRIDE_SUB_STEP, CAROM_FORWARD);
  assert_ghosts_show (fixture, fixture->original, 4);
  carom_debugger_play (fixture->driver->debugger);
  carom_driver_tick (fixture->driver, 1);
  assert_ghosts_show (fixture, fixture->original, 5);
}

static void
test_undo_and_redo_swap_the_runs (Fixture *fixture, gconstpointer data)
{
  bend_the_bounce (fixture);
  wait_for_ghosts (fixture);

  CaromBounce *edited = carom_scene_get_bounce (fixture->driver->scene);
  carom_scene_undo (fixture->driver->scene);
  assert_ghosts_show (fixture, edited, 0);
  carom_scene_redo (fixture->driver->scene);
  assert_ghosts_show (fixture, fixture->original, 0);
}

static void
test_only_the_last_edit_counts (Fixture *fixture, gconstpointer data)
{
  bend_the_bounce (fixture);

  CaromBounce *bent = carom_scene_get_bounce (fixture->driver->scene);
  carom_edit_cell (fixture->driver->scene, (CaromCell){ 9, CAROM_DIRECTION_DOWN },
                   CAROM_DIRECTION_NONE);
  assert_ghosts_show (fixture, bent, 0);
  g_assert_cmpuint (carom_ghosts_get_parting (fixture->ghosts)->ball, ==, 1);
}

static void
test_dismissal_lasts (Fixture *fixture, gconstpointer data)
{
  bend_the_bounce (fixture);
  wait_for_ghosts (fixture);

  fixture->n_changes = 0;
  carom_ghosts_dismiss (fixture->ghosts);
  g_assert_cmpuint (fixture->n_changes, ==, 1);
  carom_driver_go_to (fixture->driver, carom_moment_after_frame (5));
  assert_no_ghosts (fixture);
}

static void
bend_once (Fixture *fixture)
{
  g_signal_handlers_disconnect_by_func (fixture->driver->debugger, bend_once, fixture);
  bend_the_bounce (fixture);
}

/* The ghosts hear of the second edit first, and of the first when the run is already the second's.
 */
static void
test_edit_from_inside_a_handler (Fixture *fixture, gconstpointer data)
{
  CaromDebugger *debugger = fixture->driver->debugger;

  g_signal_handlers_disconnect_by_data (debugger, fixture);
  g_signal_connect_swapped (debugger, "changed", G_CALLBACK (bend_once), fixture);
  watch_debugger (fixture);
  carom_edit_remove_balls (fixture->driver->scene, 2, 1);
  assert_ghosts_show (fixture, fixture->original, 0);
}

/* A bit for each ball that is apart from its ghost. */
static guint
find_apart (Fixture *fixture, CaromMoment moment)
{
  guint balls = 0;

  carom_driver_go_to (fixture->driver, moment);
  for (guint ball = 0; ball < carom_simulation_get_n_actors (get_present (fixture)->simulation);
       ball++)
    balls |= carom_ghost_is_apart (wait_for_ghosts (fixture), get_present (fixture), ball) << ball;
  return balls;
}

static void
test_which_balls_are_apart (Fixture *fixture, gconstpointer data)
{
  bend_the_bounce (fixture);
  g_assert_cmphex (find_apart (fixture, carom_moment_after_frame (BOUNCE_FRAME - 1)), ==, 0);
  for (guint step = 1; step < 7; step++)
    g_assert_cmphex (find_apart (fixture, (CaromMoment){ BOUNCE_FRAME - 1, step }), ==, 0);
  g_assert_cmphex (find_apart (fixture, carom_moment_after_frame (BOUNCE_FRAME)), ==, 1 | 4);
  /* The third ball has yet to move in this frame, and is only a pixel from its ghost. */
  g_assert_cmphex (find_apart (fixture, (CaromMoment){ BOUNCE_FRAME + 2, 1 }) & (2 | 4), ==, 4);
  g_assert_cmphex (find_apart (fixture, (CaromMoment){ BOUNCE_FRAME + 4, 1 }), ==, 1 | 4);
}

static void
test_new_ball_has_no_ghost (Fixture *fixture, gconstpointer data)
{
  g_autoptr (CaromBounce) more =
      carom_floor_bounce ("1,1,right-down 8,0,down 2,1,right-down 3,1,right-down");
  g_autoptr (CaromBounce) bent =
      carom_bounce_with_cell (more, CAROM_FLOOR_CELL, CAROM_DIRECTION_UP);

  carom_scene_set_simulation (fixture->driver->scene, CAROM_SIMULATION (bent));
  g_assert_cmphex (find_apart (fixture, carom_moment_after_frame (5)), ==, 1 | 4);
}

static void
show (CaromGhosts *ghosts, CaromBounce *bounce, CaromChange change)
{
  g_autoptr (CaromCursor) cursor = carom_cursor_new (CAROM_SIMULATION (bounce));

  carom_ghosts_follow (ghosts, cursor, change);
}

typedef struct
{
  const char *name;
  CaromCell emptied;
  CaromChange change;
  gboolean is_dismissed;
} Ghostless;

static const Ghostless ghostless_cases[] = {
  { "edit-that-no-ball-meets", { 6, CAROM_DIRECTION_UP }, CAROM_CHANGE_SIMULATION },
  { "another-scene", { 9, CAROM_DIRECTION_DOWN }, CAROM_CHANGE_ALL },
  { "dismissal-in-mid-work", { 9, CAROM_DIRECTION_DOWN }, CAROM_CHANGE_SIMULATION, TRUE },
};

/* Ghosts would keep the old simulation alive. */
static void
test_no_ghosts_after (gconstpointer data)
{
  const Ghostless *test = data;
  CaromBounce *old = carom_floor_bounce (BALLS);
  g_autoptr (CaromBounce) present =
      carom_bounce_with_cell (old, test->emptied, CAROM_DIRECTION_NONE);
  g_autoptr (CaromGhosts) ghosts = carom_ghosts_new ();

  show (ghosts, old, CAROM_CHANGE_ALL);
  show (ghosts, present, test->change);
  if (test->is_dismissed)
    carom_ghosts_dismiss (ghosts);
  carom_wait_for_release (old);
  g_assert_null (carom_ghosts_get_parting (ghosts));
}

/* The tear-down does the disposal. */
static void
test_disposal_in_mid_work (Fixture *fixture, gconstpointer data)
{
  bend_the_bounce (fixture);
  assert_no_ghosts (fixture);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add ("/ghosts/edit-leaves-the-old-run", Fixture, NULL, set_up,
              test_edit_leaves_the_old_run, tear_down);
  g_test_add ("/ghosts/keep-step", Fixture, NULL, set_up, test_ghosts_keep_step, tear_down);
  g_test_add ("/ghosts/undo-and-redo-swap-the-runs", Fixture, NULL, set_up,
              test_undo_and_redo_swap_the_runs, tear_down);
  g_test_add ("/ghosts/only-the-last-edit-counts", Fixture, NULL, set_up,
              test_only_the_last_edit_counts, tear_down);
  g_test_add ("/ghosts/dismissal-lasts", Fixture, NULL, set_up, test_dismissal_lasts, tear_down);
  g_test_add ("/ghosts/edit-from-inside-a-handler", Fixture, NULL, set_up,
              test_edit_from_inside_a_handler, tear_down);
  g_test_add ("/ghosts/which-balls-are-apart", Fixture, NULL, set_up, test_which_balls_are_apart,
              tear_down);
  g_test_add ("/ghosts/new-ball-has-no-ghost", Fixture, NULL, set_up, test_new_ball_has_no_ghost,
              tear_down);
  g_test_add ("/ghosts/disposal-in-mid-work", Fixture, NULL, set_up, test_disposal_in_mid_work,
              tear_down);
  carom_test_add_cases ("/ghosts/none-after", ghostless_cases, test_no_ghosts_after);
  return g_test_run ();
}
