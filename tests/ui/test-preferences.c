/* What one window is told, the next one remembers. */

#include "core/catalog/scene-file.h"
#include "tests/support/harness.h"
#include "tests/ui/fixture.h"
#include "ui/common/mode-bin.h"
#include "ui/common/settings.h"

static void
act (CaromWindow *window, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
  settle ();
}

static void
assert_size (CaromWindow *window, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  g_assert_cmpint (gdk_surface_get_width (surface), ==, width);
  g_assert_cmpint (gdk_surface_get_height (surface), ==, height);
}

static void
test_size (Fixture *fixture, gconstpointer data)
{
  press ("ctrl+w");
  await (fixture->window == NULL);
  assert_size (open_another_window (), 1024, 768);
}

static void
test_absurd_size (Fixture *fixture, gconstpointer data)
{
  g_settings_set (carom_get_settings (), "window-size", "(ii)", -7, G_MAXINT);

  GtkWidget *window = GTK_WIDGET (open_another_window ());

  g_assert_cmpint (gtk_widget_get_width (window), >, 500);
  g_assert_cmpint (gtk_widget_get_height (window), <=, 1080);
}

static int
measure_least_height (GtkWindow *window)
{
  int least = 0;

  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
  return least;
}

static void
test_maximized_fits_any_screen (Fixture *fixture, gconstpointer data)
{
  GtkWindow *window =
      GTK_WINDOW (carom_window_new (GTK_APPLICATION (g_application_get_default ())));

  g_assert_cmpint (measure_least_height (window), >, 300);
  gtk_window_maximize (window);
  g_assert_cmpint (measure_least_height (window), <=, 200);
  gtk_window_destroy (window);
}

static void
test_style (Fixture *fixture, gconstpointer data)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  click ("Main Menu");
  click ("Style");
  click ("Dark");
  await (adw_style_manager_get_dark (style));

  act (fixture->window, "win.present");
  g_assert_false (adw_style_manager_get_dark (style));
  act (fixture->window, "win.present");
  g_assert_true (adw_style_manager_get_dark (style));

  g_settings_reset (carom_get_settings (), "color-scheme");
  await (!adw_style_manager_get_dark (style));
}

static void
test_text_size (Fixture *fixture, gconstpointer data)
{
  act (fixture->window, "win.present");
  act (fixture->window, "win.smaller-text");
  act (fixture->window, "win.smaller-text");
  act (fixture->window, "win.present");

  act (open_another_window (), "win.present");
  await (carom_widget_get_least_text (find ("Maze")) == 19);
}

static void
test_mute (Fixture *fixture, gconstpointer data)
{
  click ("Mute");
  open_another_window ();
  click ("Asteroid");
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (find ("Mute"))));
}

static gboolean
has_y_up (CaromWindow *window)
{
  CaromWorkspace *workspace = carom_pages_get_workspace (carom_window_get_pages (window));

  return carom_figure_store_get_style (carom_workspace_get_figures (workspace)).has_y_up;
}

static void
test_axes (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = carom_workspace_format (get_workspace (fixture));
  g_autoptr (GFile) file = make_file (fixture, "y-down.carom", text);

  click ("Geometry");
  click ("Grid");
  click ("y grows upwards, as in a textbook");
  press ("Escape");
  g_assert_true (has_y_up (fixture->window));

  /* A file keeps its own, and opening it is not a choice. */
  open_file (fixture, file);
  await (!has_y_up (fixture->window));
  g_assert_true (has_y_up (open_another_window ()));
}

static void
test_version_1 (void)
{
  g_autofree char *text = carom_test_read_data ("formats/version-1.settings");
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (carom_get_settings (), "settings-schema", &schema, NULL);
  g_assert_cmpstr (g_settings_schema_get_path (schema), ==, "/app/carom/Carom/");
  g_assert_true (g_key_file_load_from_data (file, text, (gsize) -1, G_KEY_FILE_NONE, NULL));

  g_auto (GStrv) names = g_key_file_get_keys (file, "app/carom/Carom", NULL, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, *name);
      g_autofree char *stored = g_key_file_get_value (file, "app/carom/Carom", *name, NULL);
      g_autoptr (GVariant) value =
          g_variant_parse (g_settings_schema_key_get_value_type (key), stored, NULL, NULL, NULL);

      g_assert_nonnull (value);
      g_assert_true (g_settings_schema_key_range_check (key, value));
    }
}

static void
test_paper (Fixture *fixture, gconstpointer data)
{
  act (fixture->window, "files.worksheets");
  click ("Letter");
  press ("Escape");
  await (get_front_window () == GTK_WINDOW (fixture->window));

  act (fixture->window, "files.worksheets");
  g_assert_true (gtk_check_button_get_active (
      GTK_CHECK_BUTTON (gtk_widget_get_ancestor (find ("Letter"), GTK_TYPE_CHECK_BUTTON))));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  g_test_add_func ("/preferences/version-1", test_version_1);
  add_window_test ("/preferences/size", NULL, test_size);
  add_window_test ("/preferences/absurd-size", NULL, test_absurd_size);
  add_window_test ("/preferences/style", NULL, test_style);
  add_window_test ("/preferences/text-size", NULL, test_text_size);
  add_window_test ("/preferences/mute", "asteroid", test_mute);
  add_window_test ("/preferences/axes", NULL, test_axes);
  add_window_test ("/preferences/paper", NULL, test_paper);
  add_window_test ("/preferences/maximized-fits-any-screen", NULL, test_maximized_fits_any_screen);
  return g_test_run ();
}
