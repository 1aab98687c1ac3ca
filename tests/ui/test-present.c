/* Presenting: large, light and whole, with a clicker's keys. */

#include "tests/ui/fixture.h"
#include "ui/common/mode-bin.h"
#include "ui/common/settings.h"

static const char *const tabs[] = { "Code", "Events", "Breakpoints", "Problems", "Table" };

static gboolean
is_small_print (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_LABEL (widget) &&
         pango_font_description_get_size (pango_context_get_font_description (
             gtk_widget_get_pango_context (widget))) < 20 * PANGO_SCALE;
}

static void
assert_large_and_whole (const Fixture *fixture)
{
  int least_width = 0;
  int least_height = 0;

  settle ();
  gtk_widget_measure (GTK_WIDGET (fixture->window), GTK_ORIENTATION_HORIZONTAL, -1, &least_width,
                      NULL, NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (fixture->window), GTK_ORIENTATION_VERTICAL, 1024, &least_height,
                      NULL, NULL, NULL);
  g_assert_cmpint (least_width, <=, 1024);
  g_assert_cmpint (least_height, <=, 720);
  g_assert_null (search (is_small_print, NULL));
}

static void
test_every_page (Fixture *fixture, gconstpointer data)
{
  static const char *const pages[] = { "Bounce", "Geometry", "Ship", "Asteroid" };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      click (pages[i]);
      await (search (is_small_print, NULL) != NULL);
      press ("F5");
      assert_large_and_whole (fixture);

      press ("F4");
      for (int stage = 0; stage < 5; stage++)
        {
          press ("Next");
          assert_large_and_whole (fixture);
        }
      assert_fits_and_has_names (fixture);
      press ("F4 Escape");
    }
}

static void
test_it_is_light_and_restores_the_window (Fixture *fixture, gconstpointer data)
{
  AdwStyleManager *desktop = adw_style_manager_get_default ();

  g_settings_set_string (carom_get_settings (), "color-scheme", "dark");
  click ("Present");
  g_assert_false (adw_style_manager_get_dark (desktop) || shows ("Examples"));
  g_assert_cmpfloat (carom_widget_get_least_text (find ("Maze")), ==, 20);

  click ("Larger Text");
  g_assert_cmpfloat (carom_widget_get_least_text (find ("Maze")), ==, 23);

  click ("Stop Presenting");
  await (adw_style_manager_get_dark (desktop) && shows ("Examples"));
}

static void
test_clicker_and_play (Fixture *fixture, gconstpointer data)
{
  press ("F5 Next");

  const guint first = get_frame (fixture);

  g_assert_true (shows ("so it turns"));
  press ("Next Next");
  g_assert_cmpuint (get_frame (fixture), >, first);
  press ("Prior");
  g_assert_cmpuint (get_frame (fixture), ==, first);

  press ("space");
  await (get_frame (fixture) > first + 10);
}

static void
test_controls (Fixture *fixture, gconstpointer data)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (fixture->window));

  press ("F5");
  await (!shows ("Check every pixel"));
  click ("Tools");
  click ("Check every pixel");
  await (get_setup (fixture)->sweep);
  for (guint i = 0; i < G_N_ELEMENTS (tabs); i++)
    {
      click (tabs[i]);
      assert_large_and_whole (fixture);
    }
  click ("Tools");
  await (!shows ("Check every pixel"));

  click ("Tools");
  press ("Escape");
  await (shows ("Examples") && gtk_widget_get_width (GTK_WIDGET (fixture->window)) == width);
}

/* GTK asks this of a window that is too low for its text, and warns if no width is enough. */
static void
assert_every_height_has_a_width (GtkWidget *window)
{
  int least_height = 0;

  gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, -1, &least_height, NULL, NULL, NULL);
  for (int height = least_height; height <= 720; height += 10)
    {
      int width = 0;

      gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, height, &width, NULL, NULL, NULL);
      g_assert_cmpint (width, <=, 1024);
    }
}

static void
test_every_height_has_a_width (Fixture *fixture, gconstpointer data)
{
  GtkWidget *window = GTK_WIDGET (fixture->window);

  for (guint i = 0; i < G_N_ELEMENTS (tabs); i++)
    {
      click (tabs[i]);
      press ("F5");
      settle ();
      assert_every_height_has_a_width (window);

      /* Before the next frame, while the text changes size. */
      gtk_widget_activate_action (window, "win.present", NULL);
      assert_every_height_has_a_width (window);
      await (shows ("Examples"));
      settle ();
    }
}

/* The fixture then checks that nothing outlives the window. */
static void
test_focus_leaves_a_hidden_control (Fixture *fixture, gconstpointer data)
{
  g_assert_true (gtk_widget_grab_focus (find ("Speed")));
  press ("F5");
  await (gtk_widget_is_focus (find ("Maze")));
}

static void
test_two_presentations (Fixture *fixture, gconstpointer data)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  GActionGroup *first = G_ACTION_GROUP (fixture->window);
  GActionGroup *second = G_ACTION_GROUP (open_another_window ());

  g_settings_set_string (carom_get_settings (), "color-scheme", "dark");
  g_action_group_activate_action (first, "present", NULL);
  g_action_group_activate_action (second, "present", NULL);
  settle ();
  g_action_group_activate_action (first, "present", NULL);
  g_assert_false (adw_style_manager_get_dark (style));
  g_action_group_activate_action (second, "present", NULL);
  g_assert_true (adw_style_manager_get_dark (style));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/present/every-page", NULL, test_every_page);
  add_window_test ("/present/light-and-restores-the-window", NULL,
                   test_it_is_light_and_restores_the_window);
  add_window_test ("/present/clicker-and-play", NULL, test_clicker_and_play);
  add_window_test ("/present/controls", NULL, test_controls);
  add_window_test ("/present/every-height-has-a-width", NULL, test_every_height_has_a_width);
  add_window_test ("/present/focus-leaves-a-hidden-control", NULL,
                   test_focus_leaves_a_hidden_control);
  add_window_test ("/present/two-presentations", NULL, test_two_presentations);
  return g_test_run ();
}
