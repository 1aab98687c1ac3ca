#include "app/files/export.h"

#include "app/busy-task.h"
#include "app/dialogs.h"
#include "core/base/saving.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *file;
  const char *failure;
  const CaromExportKind *kind;
  gpointer data;
  GError *error;
} Export;

static void
run (gpointer data, GCancellable *cancellable)
{
  Export *export = data;

  export->kind->write (export->data, export->file, cancellable, &export->error);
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
  export->kind->free (export->data);
  g_clear_error (&export->error);
  g_application_release (g_application_get_default ());
}

static double
get_fraction (gconstpointer data)
{
  const Export *export = data;

  return export->kind->get_fraction != NULL ? export->kind->get_fraction (export->data) : 0;
}

void
carom_export (GtkWindow *window, GFile *file, const char *failure, const CaromExportKind *kind,
              gpointer data)
{
  static const CaromJobKind cancellable = { run, finish, free_export, get_fraction };
  static const CaromJobKind uncancellable = { run, finish, free_export, get_fraction,
                                              .runs_to_end = TRUE };
  const Export export = { g_object_ref (file), failure, kind, data };
  g_autofree char *name = carom_file_dup_title (file);
  g_autofree char *text = g_strdup_printf (_ ("Saving “%s”…"), name);

  /* Closing the last window must not cut the file short. */
  g_application_hold (g_application_get_default ());
  carom_busy_task_start (window, text, kind->can_cancel ? &cancellable : &uncancellable, window,
                         g_memdup2 (&export, sizeof export));
}

static gboolean
write_text (gpointer text, GFile *file, GCancellable *cancellable, GError **error)
{
  return carom_text_save (file, text, error);
}

void
carom_export_text (GtkWindow *window, GFile *file, const char *failure, const char *text)
{
  static const CaromExportKind kind = { write_text, g_free };

  carom_export (window, file, failure, &kind, g_strdup (text));
}

static gboolean
write_bytes (gpointer bytes, GFile *file, GCancellable *cancellable, GError **error)
{
  return carom_bytes_save (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

void
carom_export_bytes (GtkWindow *window, GFile *file, const char *failure, GBytes *bytes)
{
  static const CaromExportKind kind = { write_bytes, (GDestroyNotify) g_bytes_unref };

  carom_export (window, file, failure, &kind, g_bytes_ref (bytes));
}

void
carom_export_artwork (GtkWindow *window, GFile *file, const char *failure,
                      const CaromArtwork *artwork, CaromFormat format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = carom_artwork_encode (artwork, format, &error);

  if (bytes != NULL)
    carom_export_bytes (window, file, failure, bytes);
  else
    carom_show_failure (window, failure, error);
}
