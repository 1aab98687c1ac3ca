#include "ui/common/message-dialog.h"

void
carom_message_dialog_let_heading_wrap (AdwMessageDialog *dialog)
{
  GObject *heading =
      gtk_widget_get_template_child (GTK_WIDGET (dialog), ADW_TYPE_MESSAGE_DIALOG, "heading_label");

  if (GTK_IS_LABEL (heading))
    g_object_set (heading, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
}
