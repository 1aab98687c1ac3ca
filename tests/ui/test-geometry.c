/* The geometry page, by real drags and keys. */

#include "core/figures/presets.h"
#include "tests/support/harness.h"
#include "tests/ui/fixture.h"
#include "ui/geometry/figure-view.h"

static void
open_figure (const char *title)
{
  click ("Geometry");
  click (title);
}

static CaromFigure *
get_figure (const Fixture *fixture)
{
  return carom_figure_store_get_open (carom_workspace_get_figures (get_workspace (fixture)));
}

static void
assert_values (const Fixture *fixture, const char *expected)
{
  g_autofree char *values = carom_figure_format (get_figure (fixture));

  g_assert_cmpstr (values, ==, expected);
}

static CaromPoint
locate (double x, double y)
{
  return carom_figure_view_locate (CAROM_FIGURE_VIEW (find_by_type (CAROM_TYPE_FIGURE_VIEW)),
                                   (CaromSpot){ x, y });
}

static void
drag_spot (double x1, double y1, double x2, double y2)
{
  drag (find ("Figure"), locate (x1, y1), locate (x2, y2));
}

static void
choose_case (const char *title)
{
  click ("Special Cases");
  click (title);
}

static void
toggle_grid_option (const char *label)
{
  click ("Grid");
  click (label);
  press ("Escape");
}

static void
test_drag_across_the_line (Fixture *fixture, gconstpointer data)
{
  open_figure ("Left or Right");
  drag_spot (4, 2, 6.1, 4.2);
  assert_values (fixture, "2 6 8 3 6 4");
  g_assert_true (shows ("P is exactly on the line"));

  drag_spot (6, 4, 7, 6);
  g_assert_true (shows ("you have P on your right"));
  g_assert_true (g_str_has_prefix (gtk_window_get_title (GTK_WINDOW (fixture->window)), "•"));

  toggle_grid_option ("y grows upwards, as in a textbook");
  g_assert_true (shows ("The sign is −1") && shows ("you have P on your left"));
  g_assert_cmpfloat (locate (0, 1).y, <, locate (0, 0).y);
  drag_spot (7, 6, 7, 5);
  assert_values (fixture, "2 6 8 3 7 5");

  press ("ctrl+z ctrl+z ctrl+z");
  assert_values (fixture, "2 6 8 3 4 2");
  g_assert_false (carom_workspace_is_modified (get_workspace (fixture)));
}

static void
test_a_handle_does_not_jump (Fixture *fixture, gconstpointer data)
{
  open_figure ("Triangle");
  toggle_grid_option ("Points snap to the grid");

  const CaromPoint edge = { locate (128, 96).x + 12, locate (128, 96).y };

  click_at (find ("Figure"), edge);
  g_assert_false (carom_workspace_is_modified (get_workspace (fixture)));

  drag (find ("Figure"), edge, (CaromPoint){ edge.x, edge.y - 30 });
  g_assert_cmpfloat_with_epsilon (carom_handle_locate (get_figure (fixture), 3).x, 128, 0.6);
  g_assert_cmpfloat (carom_handle_locate (get_figure (fixture), 3).y, <, 90);
}

static void
test_coincident_points (Fixture *fixture, gconstpointer data)
{
  open_figure ("Crossing");
  choose_case ("A Segment of No Length");
  await (shows ("They touch at (4,\u00a05)") && shows ("fails here"));

  drag_spot (4, 5, 6, 6);
  assert_values (fixture, "2 6 8 3 4 5 6 6");

  press ("ctrl+z");
  click_at (find ("Figure"), locate (4, 5));
  drag_spot (4, 5, 6, 6);
  assert_values (fixture, "2 6 8 3 6 6 4 5");
}

static void
test_map_and_offset_handles (Fixture *fixture, gconstpointer data)
{
  open_figure ("Two Scales");
  drag_spot (100, 0, 0, 0);
  g_assert_true (shows ("The input range is empty"));

  click ("Offset");
  drag (find ("Figure"), locate (5 - 4 / sqrt (5), 4 + 8 / sqrt (5)), locate (1, 2));
  g_assert_true (shows ("Q is straight behind"));
}

static void
test_the_output_line_holds_still (Fixture *fixture, gconstpointer data)
{
  open_figure ("Two Scales");

  const double start = locate (32, 1).x;

  drag_spot (212, 1, 120, 1);
  assert_values (fixture, "0 25 100 32 120");
  g_assert_cmpfloat_with_epsilon (locate (32, 1).x, start, 1);
  g_assert_cmpfloat (locate (120, 1).x, <, locate (60, 0).x);

  click ("Fit the Figure");
  g_assert_cmpfloat_with_epsilon (locate (120, 1).x, locate (100, 0).x, 1.5);
}

static void
test_a_point_is_not_lost (Fixture *fixture, gconstpointer data)
{
  open_figure ("Heading");

  const int width = gtk_widget_get_width (find ("Figure"));

  drag (find ("Figure"), locate (8, 6), (CaromPoint){ width + 100, locate (8, 6).y });

  const CaromSpot p = carom_handle_locate (get_figure (fixture), 1);

  g_assert_cmpfloat (p.x, >, 10);
  g_assert_cmpfloat (locate (p.x, p.y).x, <, width);
}

static void
test_tab_and_arrows (Fixture *fixture, gconstpointer data)
{
  open_figure ("Heading");
  gtk_widget_grab_focus (find ("Fit the Figure"));
  press ("Tab Tab Up Up Up shift+Right");
  assert_values (fixture, "4 3 8.1 3");

  g_autofree char *other = gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (find ("Figure")), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      carom_test_localize (
          "P (8.1, 3). The heading is 0°, measured clockwise from the x axis. That is straight to the right. O (4, 3)."));

  g_assert_cmpstr (other, ==, NULL);
  press ("shift+Tab Left");
  assert_values (fixture, "3 3 8.1 3");
  press ("Tab Tab");
  g_assert_false (gtk_widget_is_focus (find ("Figure")));
}

static void
test_typing (Fixture *fixture, gconstpointer data)
{
  open_figure ("Left or Right");
  gtk_widget_grab_focus (find ("Px"));
  enter ("<1o>");
  g_assert_true (shows ("“<1o>”"));
  assert_values (fixture, "2 6 8 3 4 2");

  press ("ctrl+a");
  type ("-1e3");
  press ("Tab");
  enter ("507");
  assert_values (fixture, "2 6 8 3 -1000 507");
  g_assert_true (shows ("exactly on the line"));
  g_assert_cmpfloat (locate (-1000, 507).x, >, 0);

  press ("ctrl+z ctrl+z");
  assert_values (fixture, "2 6 8 3 4 2");
  g_assert_cmpfloat (locate (8, 3).x - locate (2, 6).x, >, 100);
}

static gboolean
is_field_with (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_ENTRY (widget) && g_str_equal (gtk_editable_get_text (GTK_EDITABLE (widget)), text);
}

static void
test_radians (Fixture *fixture, gconstpointer data)
{
  open_figure ("Offset");
  toggle_grid_option ("Angles are in radians");
  g_assert_true (shows ("turn π/2 clockwise"));

  press ("Escape");
  gtk_widget_grab_focus (search (is_field_with, "π/2"));
  enter ("-pi/4");
  assert_values (fixture, "5 4 11 7 4 -45");
  press ("ctrl+a");
  enter ("pie");
  g_assert_true (shows ("“pie” is not an angle"));
  assert_values (fixture, "5 4 11 7 4 -45");

  click ("Heading");
  choose_case ("A Diagonal");
  press ("F4");
  g_assert_true (shows ("What is the heading in radians"));
  gtk_widget_grab_focus (search (is_field_with, ""));
  enter ("3pi/4");
  g_assert_true (shows ("Right. The heading is 3π/4"));
  toggle_grid_option ("Angles are in radians");
  g_assert_true (shows ("The heading is 135°"));
}

static void
test_why (Fixture *fixture, gconstpointer data)
{
  open_figure ("Left or Right");
  click ("Why");
  g_assert_true (shows ("The first slope is the greater"));
  choose_case ("A Vertical Line");
  g_assert_true (shows ("the products need no dividing"));

  CaromPage *page = carom_pages_get_front (carom_window_get_pages (fixture->window));

  click ("Area");
  g_assert_cmpstr (carom_page_get_view (page).tab, ==, "why-area");
  click ("Step Through");
  click ("Next Step");
  g_assert_true (shows ("1 of 5") && !shows ("signed area."));

  carom_page_set_view (page, (CaromPageView){ .tab = "why-products" });
  g_assert_true (shows ("0 of 4") && shows ("Take the second from the first"));

  click ("Cone");
  carom_page_set_view (page, (CaromPageView){ .tab = "why" });
  g_assert_cmpstr (carom_page_get_view (page).tab, ==, "working");
}

static void
test_stepping (Fixture *fixture, gconstpointer data)
{
  open_figure ("Triangle");
  click ("Step Through");
  g_assert_false (shows ("Inside") || shows ("P against A→B:"));

  press ("period period");
  g_assert_true (shows ("P against B→C:") && !shows ("P against C→A:"));
  press ("comma");
  g_assert_false (shows ("P against B→C:"));

  press ("s s s");
  g_assert_true (shows ("Inside") && !shows ("short cut"));
  g_assert_cmpuint (get_frame (fixture), ==, 0);
}

static void
test_machines (Fixture *fixture, gconstpointer data)
{
  open_figure ("Left or Right");
  choose_case ("A Straight Line Turns Ragged");
  await (shows ("exact") && shows ("Of these 2304, 312 get the wrong sign."));
  find ("Signs of the doubles around P");
}

static void
test_random_points (Fixture *fixture, gconstpointer data)
{
  open_figure ("Crossing");

  g_autoptr (CaromFigure) before = carom_figure_ref (get_figure (fixture));

  choose_case ("Random Points");
  g_assert_false (carom_figure_equal (get_figure (fixture), before));
}

static void
test_saved_with_the_scene (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "cone.carom", NULL);

  open_figure ("Cone");
  choose_case ("Behind O");
  click ("Shade where the short cut “the signs differ” fails");
  press ("ctrl+s");
  choose_file (file);
  await (!carom_workspace_is_modified (get_workspace (fixture)));

  click ("Examples");
  click ("One Floor");
  await (shows ("Ball 1 starts"));
  open_file (fixture, file);
  await (shows ("It says that P is inside"));
  g_assert_true (gtk_check_button_get_active (
      GTK_CHECK_BUTTON (find ("Shade where the short cut “the signs differ” fails"))));
}

static gboolean
is_cut_short (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_LABEL (widget) &&
         pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget)));
}

static void
test_every_case_fits (Fixture *fixture, gconstpointer data)
{
  click ("Geometry");
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    for (guint i = 0; carom_presets_get (kind)[i].title != NULL; i++)
      {
        carom_figure_store_turn_to (carom_workspace_get_figures (get_workspace (fixture)), kind);
        gtk_widget_activate_action (GTK_WIDGET (fixture->window), "page.preset", "i", i);
        settle ();
        assert_fits_and_has_names (fixture);
        g_assert_null (search (is_cut_short, NULL));
      }
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/geometry/drag-across-the-line", NULL, test_drag_across_the_line);
  add_window_test ("/geometry/a-handle-does-not-jump", NULL, test_a_handle_does_not_jump);
  add_window_test ("/geometry/coincident-points", NULL, test_coincident_points);
  add_window_test ("/geometry/map-and-offset-handles", NULL, test_map_and_offset_handles);
  add_window_test ("/geometry/the-output-line-holds-still", NULL, test_the_output_line_holds_still);
  add_window_test ("/geometry/a-point-is-not-lost", NULL, test_a_point_is_not_lost);
  add_window_test ("/geometry/tab-and-arrows", NULL, test_tab_and_arrows);
  add_window_test ("/geometry/typing", NULL, test_typing);
  add_window_test ("/geometry/radians", NULL, test_radians);
  add_window_test ("/geometry/why", NULL, test_why);
  add_window_test ("/geometry/stepping", NULL, test_stepping);
  add_window_test ("/geometry/machines", NULL, test_machines);
  add_window_test ("/geometry/random-points", NULL, test_random_points);
  add_window_test ("/geometry/saved-with-the-scene", NULL, test_saved_with_the_scene);
  add_window_test ("/geometry/every-case-fits", NULL, test_every_case_fits);
  return g_test_run ();
}
