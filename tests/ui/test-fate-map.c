/* The fate map, its legend and its list of blame. */

#include "core/base/limits.h"
#include "core/bounce/edit/edits.h"
#include "tests/ui/fixture.h"

static void
test_follows_edits (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) plain = photograph_named ("Maze");

  press ("m");
  await (shows ("458 of 1,384 starts freeze") && shows ("926 bounce for ever"));

  g_autoptr (GBytes) mapped = photograph_named ("Maze");

  click ("Table Menu");
  click ("Fill the Empty Cells");
  await (shows ("All 1,384 starts bounce for ever"));
  click ("Hide the Old Paths");

  g_autoptr (GBytes) mended = photograph_named ("Maze");

  g_assert_false (g_bytes_equal (plain, mapped));
  g_assert_false (g_bytes_equal (mapped, mended));
}

static void
test_one_direction (Fixture *fixture, gconstpointer data)
{
  press ("m");
  click ("Direction of the starts");
  click ("left-down");
  await (shows (" of 173 starts freeze"));

  click_pixel (17, 3);
  assert_start (fixture, 1, (CaromStart){ 17, 3, CAROM_DIRECTION_LEFT_DOWN });
}

static void
test_click_runs_a_ball (Fixture *fixture, gconstpointer data)
{
  press ("m");
  await (shows ("starts freeze"));
  click_pixel (8, 6);
  assert_start (fixture, 1, (CaromStart){ 8, 6, CAROM_DIRECTION_RIGHT_DOWN });
  await (shows ("Ball 2 met an outside corner") && is_paused (fixture));

  /* The next takes its place. */
  click_pixel (9, 7);
  g_assert_cmpuint (get_setup (fixture)->starts->len, ==, 2);
  await (shows ("freezes at frame 1"));

  /* Ball 1 freezes in frame 4, which must not stop this one. */
  carom_debugger_set_rate (fixture->debugger, 60);
  click_pixel (17, 10);
  await (get_frame (fixture) > 10);
  g_assert_cmpuint (carom_debugger_get_selected (fixture->debugger), ==, 1);
}

static void
test_blame_leads_to_the_cell (Fixture *fixture, gconstpointer data)
{
  click ("Problems");
  gtk_widget_grab_focus (find ("Mask 8, heading right-down"));
  press ("Return");
  click ("left-up");
  g_assert_cmpint (
      carom_table_get (&get_setup (fixture)->eight_way_table, 8, CAROM_DIRECTION_RIGHT_DOWN), ==,
      CAROM_DIRECTION_LEFT_UP);

  click ("Problems");
  await (shows ("to blame") && !shows ("Mask 8, heading right-down"));
}

static void
test_cancel (Fixture *fixture, gconstpointer data)
{
  g_autoptr (CaromMaze) maze = carom_maze_new (CAROM_MAX_MAZE_SIDE, CAROM_MAX_MAZE_SIDE);

  press ("m");
  carom_edit_maze (get_scene (fixture), maze);
  /* Before the main loop runs, so that the result cannot get there first. */
  g_assert_true (shows ("Trying every start…"));
  g_signal_emit_by_name (gtk_widget_get_ancestor (find ("Cancel"), GTK_TYPE_BUTTON), "clicked");
  await (shows ("Not every start was tried."));

  click ("Start Again");
  await (shows ("33,554,432 of 33,554,432 starts escape"));
}

int
main (int argc, char **argv)
{
  const char *room = "outside-corner";

  start_application (&argc, &argv);
  add_window_test ("/fates/follows-edits", room, test_follows_edits);
  add_window_test ("/fates/one-direction", room, test_one_direction);
  add_window_test ("/fates/click-runs-a-ball", room, test_click_runs_a_ball);
  add_window_test ("/fates/blame-leads-to-the-cell", room, test_blame_leads_to_the_cell);
  add_window_test ("/fates/cancel", room, test_cancel);
  return g_test_run ();
}
