/* A file is replaced whole or not at all. It keeps its permissions, and a symbolic link keeps
 * pointing to it. Errors name the file. */

#pragma once

#include <gio/gio.h>
#include <stdio.h>

/* It need not check its writes, though a long one should stop at ferror(). */
typedef void (*CaromWriteFunc) (FILE *output, gconstpointer data, GCancellable *cancellable);

gboolean carom_file_save (GFile *file, CaromWriteFunc write, gconstpointer data,
                          GCancellable *cancellable, GError **error);
gboolean carom_bytes_save (GFile *file, const char *data, gsize size, GError **error);
gboolean carom_text_save (GFile *file, const char *text, GError **error);
