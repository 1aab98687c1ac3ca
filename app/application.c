#include "config.h"

#include "app/application.h"

#include "app/files/drops.h"
#include "app/files/loading.h"
#include "app/files/recent.h"
#include "app/files/recovery.h"
#include "app/homework/homework-window.h"
#include "app/homework/marks-window.h"
#include "app/manual-window.h"
#include "app/preferences.h"
#include "app/spoken-names.h"
#include "app/window.h"
#include "core/exercises/answers.h"
#include "ui/common/panel.h"

#include <glib/gi18n.h>

struct _CaromApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (CaromApplication, carom_application, ADW_TYPE_APPLICATION)

/* The keys that must give way to text fields are in keys.c. */
static const struct
{
  const char *action;
  const char *accels[4];
} accelerators[] = {
  { "app.help", { "F1" } },
  { "app.quit", { "<Control>q" } },
  { "app.shortcuts", { "<Control>question" } },
  { "window.close", { "<Control>w" } },
  { "win.present", { "F5" } },
  { "win.predict", { "F4" } },
  { "exchange.open", { "<Control>o" } },
  { "exchange.new-maze", { "<Control>n" } },
  { "file.save", { "<Control>s" } },
  { "file.save-as", { "<Control><Shift>s" } },
  { "page.go-to-frame", { "<Control>g" } },
  { "debug.restart", { "<Control>r" } },
  { "debug.bookmark", { "<Control>d" } },
  { "view.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "view.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
  { "view.fit", { "<Control>0", "<Control>KP_0" } },
};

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
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (CAROM_RESOURCE ("shortcuts.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, gtk_application_get_active_window (application));
  gtk_window_present (window);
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
  carom_mend_spoken_names ();
  carom_preferences_apply (GTK_APPLICATION (application));
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action,
                                           accelerators[i].accels);
}

static void
carom_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (carom_window_new (GTK_APPLICATION (application))));
}

static void
open_scene (GtkApplication *application, GFile *file)
{
  CaromWindow *window = carom_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  carom_window_open (window, file);
}

static void
open_answers (GtkApplication *application, GFile *file)
{
  CaromHomeworkWindow *window = carom_homework_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  carom_homework_window_open (window, file);
}

static void
open_folder (GtkApplication *application, GFile *folder)
{
  CaromMarksWindow *window = carom_marks_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  carom_marks_window_open (window, folder);
}

static void
carom_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    if (carom_file_is_answers (files[i]))
      open_answers (GTK_APPLICATION (application), files[i]);
    else if (carom_file_is_folder (files[i]))
      open_folder (GTK_APPLICATION (application), files[i]);
    else
      open_scene (GTK_APPLICATION (application), files[i]);
}

static void
carom_application_window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (carom_application_parent_class)->window_added (application, window);

  /* GTK adds its own dialogs too. */
  if (!ADW_IS_APPLICATION_WINDOW (window))
    return;

  carom_accept_drops (window);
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
