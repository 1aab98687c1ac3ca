/* Setting breakpoints and stopping at them, and long lists of them and of bookmarks. */

#include "tests/support/scene-files.h"
#include "tests/ui/fixture.h"
#include "ui/common/breakpoint-list.h"
#include "ui/common/listing.h"
#include "ui/common/long-list.h"

#define N_MANY 10000

static void
test_fault_pauses (Fixture *fixture, gconstpointer data)
{
  carom_debugger_set_rate (fixture->debugger, 1000);
  press ("space");
  await (shows ("Paused by “Any fault”"));
  g_assert_true (is_paused (fixture));
  g_assert_true (shows ("Ball 1 is buried"));
}

static void
test_switched_off (Fixture *fixture, gconstpointer data)
{
  click ("Breakpoints");
  click_at (find_by_type (CAROM_TYPE_LONG_LIST), (CaromPoint){ 32, 24 });
  await (!carom_scene_get_breakpoint (get_scene (fixture), 0)->enabled);
  press ("b");
  await (shows ("No breakpoint is switched on"));

  click ("Remove Breakpoint");
  g_assert_cmpuint (carom_scene_get_n_breakpoints (get_scene (fixture)), ==, 0);
  g_assert_true (shows ("A breakpoint pauses the run"));
}

static void
begin_typing (void)
{
  click ("Breakpoints");
  click ("Kind of breakpoint");
  click ("Typed condition");
}

static void
test_typed_condition (Fixture *fixture, gconstpointer data)
{
  const CaromBounceState *state = carom_debugger_get_cursor (fixture->debugger)->state;

  begin_typing ();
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
  begin_typing ();
  enter ("bal=3");
  g_assert_true (shows ("Found “bal” but expected a field"));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find ("Breakpoint condition"))), ==,
                   "bal=3");
  g_assert_cmpuint (carom_scene_get_n_breakpoints (get_scene (fixture)), ==, 1);
}

static void
test_table_cell (Fixture *fixture, gconstpointer data)
{
  click ("Breakpoints");
  click ("Kind of breakpoint");
  click ("Table cell");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (find ("Mask")), 13);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (find ("Direction")), 4);
  click ("Add");
  press ("b");
  await (shows ("picks row 13 and the direction picks column 5"));
}

static void
test_add_at_once (Fixture *fixture, gconstpointer data)
{
  click ("Breakpoints");
  click ("Add");
  g_assert_cmpstr (carom_scene_get_breakpoint (get_scene (fixture), 1)->condition, ==,
                   "event=bounce");

  /* The choice is there to be taken further. */
  click ("Kind of breakpoint");
  click ("Typed condition");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find ("Breakpoint condition"))), ==,
                   "event=bounce");
}

/* With its one breakpoint in full. */
static void
test_small_pane (Fixture *fixture, gconstpointer data)
{
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), LEAST_WIDTH, LEAST_HEIGHT);
  click ("Breakpoints");

  GtkDropDown *kinds = GTK_DROP_DOWN (find ("Kind of breakpoint"));
  GtkWidget *pane = find_by_type (CAROM_TYPE_BREAKPOINT_LIST);

  for (guint i = 0; i < g_list_model_get_n_items (gtk_drop_down_get_model (kinds)); i++)
    {
      int width = 0;
      int height = 0;

      gtk_drop_down_set_selected (kinds, i);
      settle ();
      gtk_widget_measure (pane, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      g_assert_cmpint (width, <=, 360);
      gtk_widget_measure (pane, GTK_ORIENTATION_VERTICAL, 360, NULL, &height, NULL, NULL);
      g_assert_cmpint (height, <=, 200);
    }
}

static gboolean
is_current_row (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_LIST_BOX_ROW (widget) && gtk_widget_has_css_class (widget, "current");
}

static gboolean
is_current_line_in_view (void)
{
  GtkWidget *row = search (is_current_row, NULL);
  GtkWidget *view = gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (row, view, &bounds));
  g_assert_cmpint (gtk_widget_get_height (gtk_widget_get_parent (row)), >,
                   gtk_widget_get_height (view));
  return bounds.origin.y >= 0 &&
         bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (view);
}

static void
test_current_line_is_in_view (Fixture *fixture, gconstpointer data)
{
  GtkWidget *listing = NULL;

  /* Reached while the listing is hidden, and then with less room. */
  press ("c");
  click ("Code");
  listing = find_by_type (CAROM_TYPE_LISTING);
  gtk_widget_set_margin_bottom (listing, gtk_widget_get_height (listing) - 70);
  settle ();
  await (is_current_line_in_view ());
  for (int i = 0; i < 8; i++)
    {
      press ("shift+s");
      await (is_current_line_in_view ());
    }
}

static void
test_line (Fixture *fixture, gconstpointer data)
{
  click ("Code");
  click (" 7     if wall(x+1, y−1): mask += 4");
  press ("b");
  await (shows ("Probe p3 is clear"));

  click (" 7     if wall(x+1, y−1): mask += 4");
  g_assert_cmpuint (carom_scene_get_n_breakpoints (get_scene (fixture)), ==, 1);
}

static void
open_many_marks (const Fixture *fixture)
{
  g_autofree char *text = carom_scene_format_with_marks (
      carom_scene_get_simulation (get_scene (fixture)), N_MANY, N_MANY);
  g_autoptr (GFile) file = make_file (fixture, "many.carom", text);

  open_file (fixture, file);
}

static guint
count_buttons (GtkWidget *tree)
{
  guint n_buttons = GTK_IS_BUTTON (tree);

  for (GtkWidget *child = gtk_widget_get_first_child (tree); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    n_buttons += count_buttons (child);
  return n_buttons;
}

static void
test_many_breakpoints_by_keyboard (Fixture *fixture, gconstpointer data)
{
  open_many_marks (fixture);
  click ("Breakpoints");
  g_assert_cmpuint (count_buttons (find_by_type (CAROM_TYPE_LONG_LIST)), <, N_MANY / 20);
  assert_fits_and_has_names (fixture);

  gtk_widget_grab_focus (find ("Add"));
  press ("Tab Tab Tab Tab");
  g_assert_null (gtk_widget_get_focus_child (find_by_type (CAROM_TYPE_LONG_LIST)));
  press ("shift+Tab End Up");
  g_assert_true (gtk_widget_has_focus (find ("x=9998")));
  press ("Tab Return");
  await (!carom_scene_get_breakpoint (get_scene (fixture), N_MANY - 2)->enabled);

  /* The row that had the focus takes on the next breakpoint, with its switch. */
  press ("Tab Return");
  await (carom_scene_get_n_breakpoints (get_scene (fixture)) == N_MANY - 1);
  g_assert_false (shows ("x=9998"));
  g_assert_true (shows ("x=9999"));
  g_assert_true (carom_scene_get_breakpoint (get_scene (fixture), N_MANY - 2)->enabled);
  press ("Return");
  await (carom_scene_get_n_breakpoints (get_scene (fixture)) == N_MANY - 2);
  g_assert_true (gtk_widget_is_ancestor (gtk_root_get_focus (GTK_ROOT (fixture->window)),
                                         find ("Kind of breakpoint")));
}

static void
test_many_bookmarks_by_keyboard (Fixture *fixture, gconstpointer data)
{
  open_many_marks (fixture);
  click ("Bookmarks");
  g_assert_cmpuint (count_buttons (find_by_type (CAROM_TYPE_LONG_LIST)), <, N_MANY / 20);

  click ("Bookmark note");
  press ("shift+Tab End Up Return");
  await (get_frame (fixture) == N_MANY - 2);
  press ("Tab Return");
  await (carom_scene_get_n_bookmarks (get_scene (fixture)) == N_MANY - 1);
  g_assert_null (carom_scene_find_bookmark (get_scene (fixture), N_MANY - 2));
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
  add_window_test ("/breakpoints/add-at-once", NULL, test_add_at_once);
  add_window_test ("/breakpoints/small-pane", NULL, test_small_pane);
  add_window_test ("/breakpoints/current-line-is-in-view", "one-floor",
                   test_current_line_is_in_view);
  add_window_test ("/breakpoints/line", "one-floor", test_line);
  add_window_test ("/breakpoints/many-by-keyboard", NULL, test_many_breakpoints_by_keyboard);
  add_window_test ("/breakpoints/many-bookmarks-by-keyboard", NULL,
                   test_many_bookmarks_by_keyboard);
  return g_test_run ();
}
