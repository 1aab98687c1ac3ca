/* Not g_file_replace(), which on a full disk can put the stump in the old file's place, nor
 * g_file_set_contents(), which replaces links, devices and read-only files alike. */

#define _POSIX_C_SOURCE 200809L /* For fileno(). */

#include "core/base/saving.h"

#include "core/base/error.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define PERMISSIONS 0777

typedef struct
{
  CaromWriteFunc write;
  gconstpointer data;
  GCancellable *cancellable;
} Contents;

typedef struct
{
  const char *data;
  gsize size;
} Block;

/* Sets the error from errno, and returns FALSE. */
static gboolean
fail (GError **error)
{
  const int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
pour (const Contents *contents, FILE *output, GError **error)
{
  contents->write (output, contents->data, contents->cancellable);
  if (g_cancellable_set_error_if_cancelled (contents->cancellable, error))
    return FALSE;
  return (fflush (output) == 0 && !ferror (output)) || fail (error);
}

static gboolean
finish (FILE *output, gboolean is_whole, GError **error)
{
  return fclose (output) == 0 ? is_whole : is_whole && fail (error);
}

/* The last link may point to a file that does not exist yet. The links must not form a loop. */
static char *
follow_links (const char *path)
{
  g_autofree char *target = g_file_read_link (path, NULL);
  if (target == NULL)
    return g_strdup (path);

  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *next = g_build_filename (folder, target, NULL);
  return follow_links (g_path_is_absolute (target) ? target : next);
}

/* As far as the user may, and the disk can: a memory stick has no owners or permissions. */
static void
inherit_access (const char *path, const GStatBuf *old)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_GID, old->st_gid, 0, NULL, NULL);
  g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_UID, old->st_uid, 0, NULL, NULL);
  g_chmod (path, old->st_mode & PERMISSIONS);
}

/* Through a draft beside the file. @old is NULL if there is none yet. */
static gboolean
replace (const char *path, const GStatBuf *old, const Contents *contents, GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *draft = g_strdup_printf ("%s/.carom-%08x", folder, g_random_int ());
  FILE *output = g_fopen (draft, "wbx");

  if (output == NULL)
    return fail (error);
  if (old != NULL)
    inherit_access (draft, old);

  /* A power cut must not leave an empty file where a good one was. */
  const gboolean is_whole = pour (contents, output, error) &&
                            (old == NULL || g_fsync (fileno (output)) == 0 || fail (error));
  if (finish (output, is_whole, error) && (g_rename (draft, target) == 0 || fail (error)))
    return TRUE;

  g_unlink (draft);
  return FALSE;
}

static gboolean
save (const char *path, const Contents *contents, GError **error)
{
  GStatBuf old;

  if (path == NULL)
    return carom_reject (error, _ ("Carom can save only to a folder on this computer"));
  if (g_stat (path, &old) != 0)
    return errno == ENOENT ? replace (path, NULL, contents, error) : fail (error);

  /* This refuses a read-only file, and changes nothing. */
  FILE *output = g_fopen (path, "ab");
  if (output == NULL)
    return fail (error);
  if (!S_ISREG (old.st_mode))
    return finish (output, pour (contents, output, error), error);
  return finish (output, TRUE, error) && replace (path, &old, contents, error);
}

gboolean
carom_file_save (GFile *file, CaromWriteFunc write, gconstpointer data, GCancellable *cancellable,
                 GError **error)
{
  if (save (g_file_peek_path (file), &(Contents){ write, data, cancellable }, error))
    return TRUE;

  carom_error_name_file (error, file);
  return FALSE;
}

static void
write_block (FILE *output, gconstpointer data, GCancellable *cancellable)
{
  const Block *block = data;

  if (block->size > 0)
    fwrite (block->data, 1, block->size, output);
}

gboolean
carom_bytes_save (GFile *file, const char *data, gsize size, GError **error)
{
  return carom_file_save (file, write_block, &(Block){ data, size }, NULL, error);
}

gboolean
carom_text_save (GFile *file, const char *text, GError **error)
{
  return carom_bytes_save (file, text, strlen (text), error);
}
