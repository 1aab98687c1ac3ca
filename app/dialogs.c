#include "app/dialogs.h"

#include <glib/gi18n.h>

void
carom_show_failure (GtkWindow *parent, const char *heading, const GError *error)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, error->message));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

AdwMessageDialog *
carom_ask_about_changes (GtkWindow *parent, const char *title)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, _ ("Save Changes?"), NULL));

  adw_message_dialog_format_body (
      dialog, _ ("“%s” has changes that will be lost unless you save them."), title);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  adw_message_dialog_set_close_response (dialog, "cancel");
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

GtkNativeDialog *
carom_scene_chooser_new (GtkWindow *parent, GtkFileChooserAction action, GFile *current,
                         const char *title)
{
  const gboolean is_saving = action == GTK_FILE_CHOOSER_ACTION_SAVE;
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      is_saving ? _ ("Save Scene") : _ ("Open Scene"), parent, action, NULL, NULL));

  add_filter (chooser, _ ("Carom Scenes"), "*.carom");
  add_filter (chooser, _ ("All Files"), "*");
  if (current != NULL)
    gtk_file_chooser_set_file (chooser, current, NULL);
  else if (is_saving)
    {
      g_autofree char *name = g_strconcat (title, ".carom", NULL);
      gtk_file_chooser_set_current_name (chooser, name);
    }

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  return GTK_NATIVE_DIALOG (chooser);
}
