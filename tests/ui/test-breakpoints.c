/* Setting breakpoints, and stopping at them. */

#include "tests/ui/fixture.h"

static void
test_fault_pauses (Fixture *fixture, gconstpointer data)
{
  carom_debugger_set_rate (fixture->debugger, 1000);
  press ("space");
  await (shows ("Paused by “Any fault”"));
  g_assert_true (is_paused (fixture));
  g_assert_true (shows ("Ball 1 is buried"));
  g_assert_true (shows ("Subscript out of range"));
}

static void
test_switched_off (Fixture *fixture, gconstpointer data)
{
  click ("Breaks");
  click_at (find_by_type (GTK_TYPE_LIST_BOX_ROW), (CaromPoint){ 20, 18 });
  await (!carom_scene_get_breakpoint (get_scene (fixture), 0)->enabled);
  click ("Next Breakpoint Hit");
  await (shows ("No breakpoint is switched on"));

  click ("Remove Breakpoint");
  g_assert_cmpuint (carom_scene_get_n_breakpoints (get_scene (fixture)), ==, 0);
}

static void
test_typed_condition (Fixture *fixture, gconstpointer data)
{
  const CaromBounceState *state = carom_debugger_get_cursor (fixture->debugger)->state;

  click ("Breaks");
  click ("Breakpoint condition");
  enter ("ball=3 and x>100");
  press ("b");
  await (shows ("Paused by “ball=3 and x>100”"));
  g_assert_cmpuint (carom_debugger_get_selected (fixture->debugger), ==, 2);
  g_assert_cmpint (state->balls[2].x, ==, 101);

  const guint first_hit = get_frame (fixture);
  press ("b");
  await (get_frame (fixture) > first_hit);
  press ("shift+b");
  await (get_frame (fixture) == first_hit);
}

static void
test_bad_condition (Fixture *fixture, gconstpointer data)
{
  click ("Breaks");
  click ("Breakpoint condition");
  enter ("bal=3");
  g_assert_true (shows ("Found “bal” but expected a field"));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find ("Breakpoint condition"))), ==,
                   "bal=3");
  g_assert_cmpuint (carom_scene_get_n_breakpoints (get_scene (fixture)), ==, 1);
}

static void
test_table_cell (Fixture *fixture, gconstpointer data)
{
  click ("Breaks");
  click ("Kind of breakpoint");
  click ("Table cell");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (find ("Mask")), 13);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (find ("Direction")), 4);
  click ("Add");
  press ("b");
  await (shows ("picks row 13 and the direction picks column 5"));
}

static void
test_line (Fixture *fixture, gconstpointer data)
{
  click ("Steps");
  click (" 7     if wall(x+1, y−1): mask += 4");
  press ("b");
  await (shows ("Probe p3 is clear"));

  click (" 7     if wall(x+1, y−1): mask += 4");
  g_assert_cmpuint (carom_scene_get_n_breakpoints (get_scene (fixture)), ==, 1);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/breakpoints/fault-pauses", "buried", test_fault_pauses);
  add_window_test ("/breakpoints/switched-off", "buried", test_switched_off);
  add_window_test ("/breakpoints/typed-condition", NULL, test_typed_condition);
  add_window_test ("/breakpoints/bad-condition", NULL, test_bad_condition);
  add_window_test ("/breakpoints/table-cell", NULL, test_table_cell);
  add_window_test ("/breakpoints/line", "one-floor", test_line);
  return g_test_run ();
}
