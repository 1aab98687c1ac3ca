#include "app/dialogs.h"

#include <glib/gi18n.h>

/* A response may destroy the parent, which a dialog that is answered by key outlives. */
static void
leave_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
carom_ask (GtkWindow *parent, const char *heading, const char *body, const CaromResponse *responses)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_set_close_response (dialog, responses->id);
  for (const CaromResponse *response = responses; response->id != NULL; response++)
    {
      adw_message_dialog_add_response (dialog, response->id, response->label);
      adw_message_dialog_set_response_appearance (dialog, response->id, response->appearance);
      if (response == responses || response->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, response->id);
    }
  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent), NULL);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

void
carom_show_failure (GtkWindow *parent, const char *heading, const GError *error)
{
  carom_ask (parent, heading, error->message,
             (const CaromResponse[]){ { "close", _ ("_Close") }, { NULL } });
}

char *
carom_file_dup_title (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}
