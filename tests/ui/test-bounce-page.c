/* What the Bounce page keeps back until it is needed, and that its table stays still. */

#include "core/bounce/edit/edits.h"
#include "tests/ui/fixture.h"
#include "ui/bounce/ball-panel.h"
#include "ui/bounce/compass.h"
#include "ui/bounce/table-view.h"

#define LEGEND "‼ marks an empty cell"
#define INTRODUCTION "feel for walls"

static const CaromCell floor_cell = { 9, CAROM_DIRECTION_RIGHT_DOWN };
static const CaromCell corner = { 8, CAROM_DIRECTION_RIGHT_DOWN };

static CaromRect
locate (CaromCell cell)
{
  return carom_table_view_locate (CAROM_TABLE_VIEW (find_by_type (CAROM_TYPE_TABLE_VIEW)), cell);
}

static void
set_cell (const Fixture *fixture, CaromCell cell, CaromDirection to)
{
  CaromTable table = get_setup (fixture)->eight_way_table;

  carom_table_set (&table, cell.mask, cell.from, to);
  carom_edit_table (get_scene (fixture), &table);
  carom_workspace_mark_saved (get_workspace (fixture));
}

/* What a screen reader says of the table's focused cell. GTK gives it only as a failed check's
 * text. */
static gboolean
table_says (const char *words)
{
  g_autofree char *description = gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (find ("Bounce table")), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");

  return strstr (description, words) != NULL;
}

static void
assert_quiet_again (GBytes *quiet)
{
  activate ("files.example", "six-balls");

  g_autoptr (GBytes) table = photograph_named ("Bounce table");

  g_assert_true (shows (INTRODUCTION) && !shows (LEGEND));
  g_assert_true (g_bytes_equal (table, quiet));
}

static void
test_warnings_wait (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) quiet = photograph_named ("Bounce table");

  press ("c c");
  g_assert_true (shows (INTRODUCTION) && !shows (LEGEND));

  click ("Problems");
  await (shows ("to blame"));
  click ("Table");
  g_assert_true (shows (LEGEND));
  assert_quiet_again (quiet);

  press ("m m");
  await (shows (LEGEND));
  assert_quiet_again (quiet);

  set_cell (fixture, floor_cell, CAROM_DIRECTION_UP);
  await (shows (LEGEND));
  assert_quiet_again (quiet);

  activate ("files.example", "outside-corner");
  g_assert_false (shows (LEGEND));
  press ("c");
  await (shows (LEGEND) && shows ("Mask 8: right-down → no rule"));
  assert_quiet_again (quiet);
}

static void
assert_compass_points_at (CaromCell cell)
{
  GdkRectangle target;

  gtk_popover_get_pointing_to (GTK_POPOVER (find_by_type (CAROM_TYPE_COMPASS)), &target);
  g_assert_cmpfloat_with_epsilon (target.y, locate (cell).y, 1);
}

static void
test_table_stays_still (Fixture *fixture, gconstpointer data)
{
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), LEAST_WIDTH, LEAST_HEIGHT);
  click ("Table Menu");
  click ("Empty Every Cell");
  press ("c");
  await (shows ("the table has no rule"));
  settle ();

  const double before = locate (floor_cell).y;

  click ("Go to the Missing Cell");
  assert_compass_points_at (floor_cell);
  g_assert_cmpfloat (locate (floor_cell).y, ==, before);
  press ("Escape");
  g_assert_cmpfloat (locate (floor_cell).y, ==, before);
  press ("Return");
  assert_compass_points_at (floor_cell);
  g_assert_cmpfloat (locate (floor_cell).y, ==, before);
}

static void
test_a_step_has_its_own_cell (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "05-speed");
  skip_steps (3);
  activate ("lesson.solution", NULL);
  await (table_says ("Mask 15"));
  gtk_widget_grab_focus (find ("Bounce table"));
  press ("Left");

  activate ("lessons.start", "04-outside-corner");
  skip_steps (2);
  await (table_says ("Mask 8: right-down"));

  skip_steps (2);
  await (shows ("starts freeze"));
  settle ();
  /* Row 8 lies above row 9, and row 15 is folded away with row 0. */
  g_assert_cmpfloat (locate (corner).y, <, locate (floor_cell).y);
  g_assert_cmpfloat (locate ((CaromCell){ 15, corner.from }).y, ==,
                     locate ((CaromCell){ 0, corner.from }).y);
  g_assert_true (shows ("Problems") && shows (LEGEND));
  g_assert_false (shows ("Breakpoints") || shows ("Speed"));
  find ("Table Menu");
}

static void
test_a_step_may_come_before_masks (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "01-four-directions");
  skip_steps (5);
  await (table_says ("Probe p2 is on a wall. left → no rule"));
  click ("All Tools");
  await (table_says ("Mask 2: left → no rule"));
  click ("All Tools");
  await (!table_says ("Mask"));
  activate ("lessons.close", NULL);
  await (table_says ("Mask 2"));
}

static void
test_a_step_does_not_correct_a_cell (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "03-look-up");
  skip_steps (3);
  click ("All Tools");
  set_cell (fixture, (CaromCell){ 13, CAROM_DIRECTION_DOWN }, CAROM_DIRECTION_LEFT_UP);
  await (table_says ("Mask 13: down → left-up"));
  g_assert_false (table_says ("mirror") || table_says ("original table"));
  activate ("lessons.close", NULL);
  await (table_says ("A mirror bounce would go left."));
}

static void
test_a_step_puts_the_tool_down (Fixture *fixture, gconstpointer data)
{
  press ("p");
  await (shows ("Drag to draw walls"));
  activate ("lessons.start", "03-look-up");
  click_pixel (13, 10);
  g_assert_false (carom_scene_can_undo (get_scene (fixture)));
}

/* The table while the class is asked which way the ball goes. */
static GBytes *
ask_for_turn (const Fixture *fixture, CaromDirection to)
{
  carom_debugger_restart (fixture->debugger);
  set_cell (fixture, floor_cell, to);
  press ("Next Next Next Next");
  await (shows ("Which way does the ball go now?"));
  g_assert_true (table_says ("hidden"));
  g_assert_false (shows ("Mask 9") || shows ("original table") || shows (LEGEND));
  return photograph_named ("Bounce table");
}

static void
test_the_predicted_cell_is_covered (Fixture *fixture, gconstpointer data)
{
  press ("F4");

  g_autoptr (GBytes) stops = ask_for_turn (fixture, CAROM_DIRECTION_NONE);
  g_autoptr (GBytes) bounces = ask_for_turn (fixture, CAROM_DIRECTION_RIGHT_UP);

  g_assert_true (g_bytes_equal (stops, bounces));

  /* An edit meanwhile must not lose what is covered. */
  gtk_widget_grab_focus (find ("Bounce table"));
  press ("Left 3");
  g_assert_cmpint (
      carom_table_get (&get_setup (fixture)->eight_way_table, floor_cell.mask, floor_cell.from), ==,
      CAROM_DIRECTION_RIGHT_UP);
  press ("Right Next");
  await (table_says ("right-down → right-up"));
}

static void
test_wall_shapes_unfold (Fixture *fixture, gconstpointer data)
{
  GtkToggleButton *walls = GTK_TOGGLE_BUTTON (find ("Draw Walls"));

  click ("Draw Walls");
  click ("Eraser");
  click ("Draw Walls");
  g_assert_true (gtk_toggle_button_get_active (walls) && shows ("Drag to erase walls"));
  click ("Select and Pan");
  g_assert_false (gtk_toggle_button_get_active (walls));
  g_assert_true (shows ("Check every pixel"));
}

static GBytes *
photograph_ball_panel (void)
{
  settle ();

  g_autoptr (GdkTexture) picture = photograph (find_by_type (CAROM_TYPE_BALL_PANEL));

  return gdk_texture_save_to_png_bytes (picture);
}

static void
test_the_panel_returns_with_the_balls (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) before = photograph_ball_panel ();

  carom_edit_remove_balls (get_scene (fixture), 0, get_setup (fixture)->starts->len);
  settle ();
  carom_scene_undo (get_scene (fixture));

  g_autoptr (GBytes) after = photograph_ball_panel ();

  g_assert_true (g_bytes_equal (before, after));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/bounce/warnings-wait", NULL, test_warnings_wait);
  add_window_test ("/bounce/table-stays-still", "one-floor", test_table_stays_still);
  add_window_test ("/bounce/a-step-has-its-own-cell", NULL, test_a_step_has_its_own_cell);
  add_window_test ("/bounce/a-step-puts-the-tool-down", NULL, test_a_step_puts_the_tool_down);
  add_window_test ("/bounce/the-predicted-cell-is-covered", "one-floor",
                   test_the_predicted_cell_is_covered);
  add_window_test ("/bounce/the-panel-returns-with-the-balls", NULL,
                   test_the_panel_returns_with_the_balls);
  add_window_test ("/bounce/wall-shapes-unfold", NULL, test_wall_shapes_unfold);
  add_window_test ("/bounce/a-step-may-come-before-masks", NULL, test_a_step_may_come_before_masks);
  add_window_test ("/bounce/a-step-does-not-correct-a-cell", NULL,
                   test_a_step_does_not_correct_a_cell);
  return g_test_run ();
}
