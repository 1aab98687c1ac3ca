#include "app/files/export.h"

#include "app/busy-task.h"
#include "app/dialogs.h"
#include "core/base/saving.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *file;
  const char *failure;
  CaromExportFunc write;
  gpointer data;
  GDestroyNotify free_data;
  GError *error;
} Export;

static void
run (gpointer data, GCancellable *cancellable)
{
  Export *export = data;

  export->write (export->data, export->file, cancellable, &export->error);
}

static void
finish (gpointer window, gpointer data)
{
  const Export *export = data;

  if (export->error != NULL)
    carom_show_failure (window, export->failure, export->error);
}

static void
free_export (gpointer data)
{
  g_autofree Export *export = data;

  g_object_unref (export->file);
  export->free_data (export->data);
  g_clear_error (&export->error);
  g_application_release (g_application_get_default ());
}

void
carom_export (GtkWindow *window, GFile *file, const char *failure, CaromExportFunc write,
              gpointer data, GDestroyNotify free_data)
{
  static const CaromJobKind kind = { run, finish, free_export };
  const Export export = { g_object_ref (file), failure, write, data, free_data };
  g_autofree char *name = carom_file_dup_title (file);
  g_autofree char *text = g_strdup_printf (_ ("Saving “%s”…"), name);

  /* Closing the last window must not cut the file short. */
  g_application_hold (g_application_get_default ());
  carom_busy_task_start (window, text, &kind, window, g_memdup2 (&export, sizeof export));
}

static gboolean
write_text (gpointer text, GFile *file, GCancellable *cancellable, GError **error)
{
  return carom_text_save (file, text, error);
}

void
carom_export_text (GtkWindow *window, GFile *file, const char *failure, const char *text)
{
  carom_export (window, file, failure, write_text, g_strdup (text), g_free);
}

static gboolean
write_bytes (gpointer bytes, GFile *file, GCancellable *cancellable, GError **error)
{
  return carom_bytes_save (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

void
carom_export_artwork (GtkWindow *window, GFile *file, const char *failure,
                      const CaromArtwork *artwork, CaromFormat format)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = carom_artwork_encode (artwork, format, &error);

  if (bytes != NULL)
    carom_export (window, file, failure, write_bytes, bytes, (GDestroyNotify) g_bytes_unref);
  else
    carom_show_failure (window, failure, error);
}
