/* Saves files with GIO's replace, on this computer or a share. A save that fails leaves what was
 * there before. A file keeps its permissions, ACL and links. Errors name the file, and any thread
 * may call these. */

#pragma once

#include <gio/gio.h>
#include <stdio.h>

/* It need not check its writes, though a long one should stop at ferror(). */
typedef void (*CaromWriteFunc) (FILE *output, gconstpointer data, GCancellable *cancellable);

/* For more than fits in memory. It can be cancelled until @write returns. */
gboolean carom_file_save (GFile *file, CaromWriteFunc write, gconstpointer data,
                          GCancellable *cancellable, GError **error);
gboolean carom_bytes_save (GFile *file, const char *data, gsize size, GError **error);
gboolean carom_text_save (GFile *file, const char *text, GError **error);

/* What marks this version of the file, or NULL if there is no such file. */
char *carom_file_dup_etag (GFile *file);
/* Fails with G_IO_ERROR_WRONG_ETAG, changing nothing, if the file is no longer the version @etag.
 * NULL replaces any version. A file that has been deleted is simply written. */
gboolean carom_text_replace (GFile *file, const char *text, const char *etag, char **new_etag,
                             GError **error);
