#include "config.h"

#include "app/application.h"

#include "app/files/recent.h"
#include "app/homework/homework-window.h"
#include "app/homework/marks-window.h"
#include "app/manual-window.h"
#include "app/menu-focus.h"
#include "app/opening.h"
#include "app/preferences.h"
#include "app/recovery-banner.h"
#include "app/shortcuts-window.h"
#include "app/software-renderer.h"
#include "app/spoken-names.h"
#include "app/window.h"
#include "core/system/system.h"
#include "ui/common/keys.h"

#include <glib/gi18n.h>

struct _CaromApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (CaromApplication, carom_application, ADW_TYPE_APPLICATION)

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (
      gtk_application_get_active_window (application), "application-name", _ ("Carom"),
      "application-icon", CAROM_APP_ID, "version", CAROM_VERSION, "developer-name",
      _ ("The Carom contributors"), "license-type", GTK_LICENSE_MIT_X11, "comments",
      _ ("A visual debugger for teaching how games bounce, aim and collide.\n\n"
         "The bouncing is that of Phil Lawson’s “One over the eight”, Atari ST User, 1990. "
         "The geometry is that of “Petit Computer Journal #11: Trigonometry”, 2012."),
      "translator-credits", _ ("translator-credits"), NULL);
}

/* Not GTK's own help overlay, which every window would build as it opens. */
static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  carom_shortcuts_window_present (gtk_application_get_active_window (application));
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  carom_manual_window_present (application);
}

static void
on_homework (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_present (GTK_WINDOW (carom_homework_window_new (application)));
}

static void
on_marks (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_present (GTK_WINDOW (carom_marks_window_new (application)));
}

static void
on_clear_recent (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  carom_recent_clear ();
}

/* Each window may have changes to ask about. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
suit_system (GdkDisplay *display)
{
  if (carom_system_get_font () != NULL)
    g_object_set (gtk_settings_get_for_display (display), "gtk-font-name", carom_system_get_font (),
                  NULL);

  if (carom_system_get_style () != NULL)
    {
      g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

      gtk_css_provider_load_from_data (style, carom_system_get_style (), -1);
      gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (style),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
  carom_system_bind_libraries ();
  carom_system_center_dialogs ();
  carom_system_accept_hand_overs ();
}

static void
carom_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", on_about },         { "clear-recent", on_clear_recent },
    { "help", on_help },           { "homework", on_homework },
    { "marks", on_marks },         { "quit", on_quit },
    { "shortcuts", on_shortcuts },
  };

  G_APPLICATION_CLASS (carom_application_parent_class)->startup (application);

  g_set_application_name (_ ("Carom"));
  gtk_window_set_default_icon_name (CAROM_APP_ID);
  /* GTK would mirror the window for a language such as Arabic, and with it every arrow and compass
   * that stands for a direction in the picture. */
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
  carom_avoid_emulated_graphics (gdk_display_get_default ());
  suit_system (gdk_display_get_default ());
  carom_mend_menu_focus ();
  carom_mend_spoken_names ();
  carom_preferences_apply (GTK_APPLICATION (application));
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  carom_application_add_keys (GTK_APPLICATION (application));
}

static void
carom_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (carom_window_new (GTK_APPLICATION (application))));
}

static void
carom_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    carom_open_file (NULL, files[i]);
}

static void
carom_application_window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (carom_application_parent_class)->window_added (application, window);

  /* GTK adds its own dialogs too. */
  if (!ADW_IS_APPLICATION_WINDOW (window))
    return;

  carom_window_add_keys (window);
  carom_accept_drops (window);
  carom_keep_text_on_pixels (window);
  carom_offer_recovery (window);
}

static void
carom_application_class_init (CaromApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = carom_application_startup;
  application_class->activate = carom_application_activate;
  application_class->open = carom_application_open;
  GTK_APPLICATION_CLASS (klass)->window_added = carom_application_window_added;
}

static void
carom_application_init (CaromApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}

CaromApplication *
carom_application_new (void)
{
  return g_object_new (CAROM_TYPE_APPLICATION, "application-id", CAROM_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
