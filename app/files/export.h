/* Writes an exported file as a busy task, so that a slow disk or share never stalls a window. */

#pragma once

#include "ui/print/artwork.h"

#include <gtk/gtk.h>

typedef struct
{
  /* On the thread. */
  gboolean (*write) (gpointer data, GFile *file, GCancellable *cancellable, GError **error);
  GDestroyNotify free;
  gboolean can_cancel;                         /* It then leaves an existing file as it was. */
  double (*get_fraction) (gconstpointer data); /* As a job's. May be NULL. */
} CaromExportKind;

/* Takes @data. If it fails, a dialog gives the cause under @failure, which is a lasting string. */
void carom_export (GtkWindow *window, GFile *file, const char *failure, const CaromExportKind *kind,
                   gpointer data);
void carom_export_text (GtkWindow *window, GFile *file, const char *failure, const char *text);
void carom_export_bytes (GtkWindow *window, GFile *file, const char *failure, GBytes *bytes);
/* It is painted at once, since an artwork may borrow from a widget. */
void carom_export_artwork (GtkWindow *window, GFile *file, const char *failure,
                           const CaromArtwork *artwork, CaromFormat format);
