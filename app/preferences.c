#include "config.h"

#include "app/preferences.h"

#include "core/system/system.h"
#include "ui/common/settings.h"

#include <adwaita.h>

/* GLib looks only under XDG_DATA_DIRS, which few prefixes are in, and aborts without the schema. So
 * add a build tree's folder, and the prefix's own, where a school's overrides are compiled in. */
void
carom_preferences_locate (const char *program)
{
  const char *chosen = g_getenv ("GSETTINGS_SCHEMA_DIR");
  g_autofree char *path = g_find_program_in_path (program);
  g_autofree char *beside = g_path_get_dirname (path != NULL ? path : program);
  g_autofree char *moved = g_build_filename (beside, "..", "share", "glib-2.0", "schemas", NULL);
  g_autofree char *installed = carom_system_locate (CAROM_SCHEMA_DIR);
  g_autofree char *folders = g_strjoin (G_SEARCHPATH_SEPARATOR_S, chosen != NULL ? chosen : beside,
                                        beside, moved, installed, NULL);

  g_setenv ("GSETTINGS_SCHEMA_DIR", folders, TRUE);
}

/* The presentations under way, which are light whatever the setting. */
static guint n_presentations;

static void
apply_color_scheme (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "color-scheme");
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (n_presentations > 0 || g_str_equal (name, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (name, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

void
carom_preferences_hold_light (void)
{
  n_presentations++;
  apply_color_scheme (carom_get_settings ());
}

void
carom_preferences_release_light (void)
{
  n_presentations--;
  apply_color_scheme (carom_get_settings ());
}

void
carom_preferences_apply (GtkApplication *application)
{
  GSettings *settings = carom_get_settings ();
  g_autoptr (GAction) action = g_settings_create_action (settings, "color-scheme");

  g_action_map_add_action (G_ACTION_MAP (application), action);
  g_signal_connect (settings, "changed::color-scheme", G_CALLBACK (apply_color_scheme), NULL);
  apply_color_scheme (settings);
}

static void
remember_size (GtkWindow *window, CaromMode *mode)
{
  int width = 0;
  int height = 0;

  /* Its large text may have stretched the window. */
  if (carom_mode_is_presenting (mode))
    return;

  gtk_window_get_default_size (window, &width, &height);
  carom_settings_remember ("window-size", g_variant_new ("(ii)", width, height));
  carom_settings_remember ("window-maximized",
                           g_variant_new_boolean (gtk_window_is_maximized (window)));
}

/* Not every Wayland desktop tells GTK how much of the screen a new window may have. */
static gboolean
fills_screen (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkMonitor *monitor =
      gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface);
  GdkRectangle screen = { 0, 0, G_MAXINT, G_MAXINT };
  int width = 0;
  int height = 0;

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  gtk_window_get_default_size (window, &width, &height);
  return width >= screen.width || height >= screen.height;
}

/* Only once it is on the screen: Weston 10 disconnects a window that starts maximized. */
static void
maximize_if_due (GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    return;

  g_signal_handlers_disconnect_by_func (window, maximize_if_due, NULL);
  if (g_settings_get_boolean (carom_get_settings (), "window-maximized") || fills_screen (window))
    gtk_window_maximize (window);
}

void
carom_preferences_size_window (GtkWindow *window, CaromMode *mode)
{
  int width = 0;
  int height = 0;

  g_settings_get (carom_get_settings (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, CLAMP (width, 1, G_MAXINT16), CLAMP (height, 1, G_MAXINT16));
  g_signal_connect (window, "notify::is-active", G_CALLBACK (maximize_if_due), NULL);
  g_signal_connect_object (window, "unmap", G_CALLBACK (remember_size), mode, G_CONNECT_DEFAULT);
}
