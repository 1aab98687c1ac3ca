/* Presenting: large, light and whole, with a clicker's keys. */

#include "tests/ui/fixture.h"
#include "ui/common/staging.h"

static gboolean
is_small_print (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_LABEL (widget) &&
         pango_font_description_get_size (pango_context_get_font_description (
             gtk_widget_get_pango_context (widget))) < 24 * PANGO_SCALE;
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
      g_assert_nonnull (search (is_small_print, NULL));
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

  adw_style_manager_set_color_scheme (desktop, ADW_COLOR_SCHEME_FORCE_DARK);
  click ("Present");
  g_assert_false (adw_style_manager_get_dark (desktop) || shows ("Examples"));
  g_assert_cmpfloat (carom_staging_get_least_text (find ("Maze")), ==, 24);

  click ("Larger Text");
  g_assert_cmpfloat (carom_staging_get_least_text (find ("Maze")), ==, 27);

  click ("Stop Presenting");
  g_assert_true (adw_style_manager_get_dark (desktop) && shows ("Examples"));
  adw_style_manager_set_color_scheme (desktop, ADW_COLOR_SCHEME_DEFAULT);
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

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/present/every-page", NULL, test_every_page);
  add_window_test ("/present/light-and-restores-the-window", NULL,
                   test_it_is_light_and_restores_the_window);
  add_window_test ("/present/clicker-and-play", NULL, test_clicker_and_play);
  return g_test_run ();
}
