#include "app/opening.h"

#include "app/homework/homework-window.h"
#include "app/homework/marks-window.h"
#include "app/window.h"
#include "core/homework/file-tree.h"

/* @window itself if it is of @type. */
static GtkWindow *
ensure_window (GtkWindow *window, GType type)
{
  if (window == NULL || G_OBJECT_TYPE (window) != type)
    {
      window = g_object_new (type, "application", g_application_get_default (), NULL);
      gtk_window_present (window);
    }
  return window;
}

static GType
get_window_type (const CaromLoad *load)
{
  if (load->kind == CAROM_LOAD_FOLDER)
    return CAROM_TYPE_MARKS_WINDOW;
  return load->kind == CAROM_LOAD_ANSWERS ? CAROM_TYPE_HOMEWORK_WINDOW : CAROM_TYPE_WINDOW;
}

/* To @asker if it is the right kind of window, or else to a new one. */
static void
deliver (gpointer asker, CaromLoad *load)
{
  gpointer window = ensure_window (asker, get_window_type (load));

  if (CAROM_IS_WINDOW (window))
    carom_window_take (window, load);
  else if (CAROM_IS_HOMEWORK_WINDOW (window))
    carom_homework_window_take (window, load);
  else
    carom_marks_window_open (window, load->source.file);
}

static void
deliver_if_changed (gpointer document, CaromLoad *load)
{
  if (g_strcmp0 (load->source.etag, carom_document_get_etag (document)) != 0)
    deliver (carom_document_get_window (document), load);
}

void
carom_open_file_as (GtkWindow *window, GFile *file, CaromLoadKind kind)
{
  g_autoptr (CaromLoad) load = carom_load_new (kind, file);
  CaromDocument *document = carom_document_find (file);

  if (document != NULL && carom_document_get_window (document) != window)
    {
      window = carom_document_get_window (document);
      load->kind = CAROM_IS_HOMEWORK_WINDOW (window) ? CAROM_LOAD_ANSWERS : CAROM_LOAD_ANY;
      gtk_window_present (window);
      carom_load_start (load, window, deliver_if_changed, document);
      return;
    }

  /* With no window to wait in, the right one must be made first. */
  if (window == NULL)
    {
      if (carom_file_is_folder (file))
        load->kind = CAROM_LOAD_FOLDER;
      window = ensure_window (NULL, get_window_type (load));
    }
  carom_load_start (load, window, deliver, window);
}

void
carom_open_file (GtkWindow *window, GFile *file)
{
  if (carom_file_is_zip (file))
    carom_open_file_as (window, file, CAROM_LOAD_FOLDER);
  else
    carom_open_file_as (window, file,
                        carom_file_is_answers (file) ? CAROM_LOAD_ANSWERS : CAROM_LOAD_ANY);
}

static void
deliver_recovered (gpointer window, CaromLoad *load)
{
  const gboolean is_unused = CAROM_IS_WINDOW (window) && carom_window_is_unused (window);

  deliver (is_unused ? window : NULL, load);
}

void
carom_open_recovery_file (GtkWindow *window, CaromRecoveryFile *recovery)
{
  g_autoptr (CaromLoad) load = carom_load_new_for_recovery (recovery);

  carom_load_start (load, window, deliver_recovered, window);
}

static gboolean
on_drop (GtkWindow *window, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (const GSList *link = files; link != NULL; link = link->next)
    carom_open_file (link == files ? window : NULL, link->data);
  return files != NULL;
}

void
carom_accept_drops (GtkWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
