/* The picture: selecting, zooming, overlays, and the window's size and names. */

#include "tests/ui/fixture.h"

static CaromPoint
locate_ball (const Fixture *fixture, guint index)
{
  const CaromBounceState *state = carom_debugger_get_cursor (fixture->debugger)->state;
  const CaromBall *ball = &state->balls[index];

  return locate_pixel (ball->x, ball->y);
}

static void
test_select (Fixture *fixture, gconstpointer data)
{
  click_at (find ("Maze"), locate_ball (fixture, 4));
  g_assert_true (shows ("Ball 5 starts at (178, 125), heading down."));
  press ("n n");
  g_assert_true (shows ("Ball 1 starts"));
}

static void
test_zoom_pan_fit (Fixture *fixture, gconstpointer data)
{
  const CaromPoint ball = locate_ball (fixture, 4);
  const double fitted = get_viewport ()->scale;

  scroll_up_at (find ("Maze"), ball);
  scroll_up_at (find ("Maze"), ball);
  g_assert_cmpfloat (get_viewport ()->scale, >, fitted);
  g_assert_cmpfloat_with_epsilon (locate_ball (fixture, 4).x, ball.x, 3);

  drag (find ("Maze"), (CaromPoint){ 100, 100 }, (CaromPoint){ 160, 100 });
  g_assert_cmpfloat_with_epsilon (locate_ball (fixture, 4).x, ball.x + 60, 3);

  click ("View");
  click ("Fit the Maze");
  g_assert_cmpfloat (locate_ball (fixture, 4).x, ==, ball.x);
}

static void
test_follow (Fixture *fixture, gconstpointer data)
{
  press ("f");
  go_to_frame (fixture, 300);
  g_assert_cmpfloat_with_epsilon (locate_ball (fixture, 0).x, get_middle (find ("Maze")).x, 1);
  g_assert_cmpfloat_with_epsilon (locate_ball (fixture, 0).y, get_middle (find ("Maze")).y, 1);
}

static void
test_each_overlay_has_a_switch (Fixture *fixture, gconstpointer data)
{
  static const char *const overlays[] = {
    "Numbers",        "Direction arrows",           "Trails", "Probes", "Masks",
    "Table look-ups", "Pixel grid, when zoomed in",
  };

  press ("c");
  assert_each_switch_changes ("Maze", overlays, G_N_ELEMENTS (overlays));
}

static void
test_rules_replay_to_the_same_frame (Fixture *fixture, gconstpointer data)
{
  const CaromBounceState *state = NULL;

  go_to_frame (fixture, 3);
  gtk_widget_grab_focus (find ("Speed"));
  press ("Up");
  state = carom_debugger_get_cursor (fixture->debugger)->state;
  g_assert_cmpuint (get_frame (fixture), ==, 3);
  g_assert_cmpint (state->balls[0].x, ==, 50 + 3 * 2);
}

static void
test_every_page_fits_and_has_names (Fixture *fixture, gconstpointer data)
{
  static const char *const tabs[] = { "Code",  "Events",     "Breakpoints", "Problems",
                                      "Table", "Draw Walls", "Line",        "Place Balls" };
  static const char *const popovers[] = { "View",       "Go to Frame",
                                          "Bookmarks",  "Frames a Second",
                                          "Many Balls", "Direction at the start" };

  press ("b ctrl+d m");
  for (guint i = 0; i < G_N_ELEMENTS (tabs); i++)
    {
      click (tabs[i]);
      assert_fits_and_has_names (fixture);
    }
  for (guint i = 0; i < G_N_ELEMENTS (popovers); i++)
    {
      click (popovers[i]);
      find_by_type (GTK_TYPE_POPOVER);
      assert_fits_and_has_names (fixture);
      press ("Escape");
    }
}

static void
test_tab_goes_round (Fixture *fixture, gconstpointer data)
{
  GtkWindow *window = GTK_WINDOW (fixture->window);
  g_autoptr (GPtrArray) stops = g_ptr_array_new ();

  g_assert_true (gtk_window_get_focus (window) == find ("Maze"));
  while (!g_ptr_array_find (stops, gtk_window_get_focus (window), NULL))
    {
      g_ptr_array_add (stops, gtk_window_get_focus (window));
      press ("Tab");
    }

  g_assert_true (gtk_window_get_focus (window) == find ("Maze"));
  g_assert_true (g_ptr_array_find (stops, find ("Bounce table"), NULL));
  g_assert_true (g_ptr_array_find (stops, find ("Draw Walls"), NULL));
  g_assert_true (g_ptr_array_find (stops, find ("Check every pixel"), NULL));
}

static void
test_text_grows_with_the_window (Fixture *fixture, gconstpointer data)
{
  static const char *const pages[] = { "Geometry", "Bounce" };
  GtkWidget *window = GTK_WIDGET (fixture->window);

  press ("m");
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      gtk_window_set_default_size (GTK_WINDOW (window), 1920, 1080);
      await (gtk_widget_has_css_class (window, "roomy"));
      click (pages[i]);
      gtk_window_set_default_size (GTK_WINDOW (window), 1280, 800);
      await (!gtk_widget_has_css_class (window, "roomy"));
      settle ();
    }
}

static void
test_help (Fixture *fixture, gconstpointer data)
{
  click ("Main Menu");
  click ("Help");
  click ("Keyboard Shortcuts");
  await (shows ("Play or pause"));
  press ("Escape");

  click ("Main Menu");
  click ("Help");
  click ("About Carom");
  await (ADW_IS_ABOUT_WINDOW (get_front_window ()));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/view/select", NULL, test_select);
  add_window_test ("/view/zoom-pan-fit", NULL, test_zoom_pan_fit);
  add_window_test ("/view/follow", NULL, test_follow);
  add_window_test ("/view/each-overlay-has-a-switch", "one-floor", test_each_overlay_has_a_switch);
  add_window_test ("/view/rules-replay", NULL, test_rules_replay_to_the_same_frame);
  add_window_test ("/view/fits-and-has-names", "buried", test_every_page_fits_and_has_names);
  add_window_test ("/view/tab-goes-round", NULL, test_tab_goes_round);
  add_window_test ("/view/text-grows", NULL, test_text_grows_with_the_window);
  add_window_test ("/view/help", NULL, test_help);
  return g_test_run ();
}
