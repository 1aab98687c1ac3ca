/* Visits every file in a folder or a zip, and in the folders and zips inside it, within the limits
 * of core/base/limits.h. Nothing is unpacked to disk. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  const char *path;    /* Within the tree, fit to show. A zip counts as a folder. */
  GBytes *contents;    /* NULL if the file is too large to be a hand-in, or has a problem. */
  const char *problem; /* Why this file, folder or zip cannot be read, or NULL. */
} CaromTreeFile;

/* Failing ends the walk. */
typedef gboolean (*CaromVisitFunc) (gpointer data, const CaromTreeFile *file, GError **error);

/* It passes over hidden files and those that Windows and macOS add. A fault in @root itself is an
 * error, which does not name it; one further in is that file's problem. */
gboolean carom_file_tree_walk (GFile *root, CaromVisitFunc visit, gpointer data,
                               GCancellable *cancellable, GError **error);
gboolean carom_file_tree_walk_zip (GBytes *zip, CaromVisitFunc visit, gpointer data,
                                   GError **error);

/* By its name. */
gboolean carom_file_is_zip (GFile *file);
