#include "tests/ui/system-dialogs.h"

static GtkFileChooser *waiting;
static GFile *chosen;

/* The linker's --wrap sends Carom's calls here. */
void __wrap_gtk_native_dialog_show (GtkNativeDialog *dialog);
GFile *__wrap_gtk_file_chooser_get_file (GtkFileChooser *chooser);
GtkPrintOperationResult __wrap_gtk_print_operation_run (GtkPrintOperation *operation,
                                                        GtkPrintOperationAction action,
                                                        GtkWindow *parent, GError **error);

void
__wrap_gtk_native_dialog_show (GtkNativeDialog *dialog)
{
  g_set_weak_pointer (&waiting, GTK_FILE_CHOOSER (dialog));
}

GFile *
__wrap_gtk_file_chooser_get_file (GtkFileChooser *chooser)
{
  return g_object_ref (chosen);
}

GtkPrintOperationResult
__wrap_gtk_print_operation_run (GtkPrintOperation *operation, GtkPrintOperationAction action,
                                GtkWindow *parent, GError **error)
{
  return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

GtkFileChooser *
get_waiting_chooser (void)
{
  return waiting;
}

void
answer_waiting_chooser (GFile *file)
{
  GtkFileChooser *chooser = waiting;

  g_clear_weak_pointer (&waiting);
  g_set_object (&chosen, file);
  g_signal_emit_by_name (chooser, "response",
                         file != NULL ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
  g_clear_object (&chosen);
}
