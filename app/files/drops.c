#include "app/files/drops.h"

#include "app/files/loading.h"
#include "app/homework/marks-window.h"
#include "app/window.h"

static gboolean
take (GtkWindow *window, GFile *file)
{
  if (CAROM_IS_WINDOW (window))
    carom_window_open (CAROM_WINDOW (window), file);
  else if (CAROM_IS_MARKS_WINDOW (window) && carom_file_is_folder (file))
    carom_marks_window_open (CAROM_MARKS_WINDOW (window), file);
  else
    return FALSE;
  return TRUE;
}

static gboolean
on_drop (GtkWindow *window, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (const GSList *link = files; link != NULL; link = link->next)
    {
      GFile *file = link->data;

      if (link != files || !take (window, file))
        g_application_open (G_APPLICATION (gtk_window_get_application (window)), &file, 1, "");
    }
  return files != NULL;
}

void
carom_accept_drops (GtkWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
