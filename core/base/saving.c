/* g_file_replace() renames a new file over the old one, which drops its ACL. Where it cannot do
 * that (a link, another user's file, a folder that cannot be written), it empties the old one and
 * writes there, which a full disk would ruin. The rest of this file makes up for those two. */

#include "core/base/saving.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define ACLS "xattr-sys::system.posix_acl_access,xattr-sys::system.nfs4_acl"
#define WEAK_ETAG "W/"
#define TIMES "time::modified,time::modified-usec,time::modified-nsec"

/* What is to be saved. It is read once, as it is written. */
typedef struct
{
  GInputStream *stream;
  gsize size;
} Contents;

static Contents
open_contents (const char *data, gsize size)
{
  return (Contents){ g_memory_input_stream_new_from_data (data, (gssize) size, NULL), size };
}

static void
clear_contents (Contents *contents)
{
  g_clear_object (&contents->stream);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Contents, clear_contents)

static gboolean
fail (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static GFileInfo *
query (GFile *file, const char *attributes)
{
  return g_file_query_info (file, attributes, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

/* As far as the user may, and the disk can. */
static void
reapply (GFile *file, GFileInfo *attributes)
{
  if (attributes != NULL)
    g_file_set_attributes_from_info (file, attributes, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

/* Unlike g_file_replace_contents(), whose plain close puts a stump in the old file's place. */
static gboolean
write_and_close (GFileOutputStream *stream, const Contents *contents, GError **error)
{
  GOutputStream *output = G_OUTPUT_STREAM (stream);

  if (g_output_stream_splice (output, contents->stream, G_OUTPUT_STREAM_SPLICE_NONE, NULL, error) >=
      0)
    return g_output_stream_close (output, NULL, error);

  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  g_cancellable_cancel (abandon);
  g_output_stream_close (output, abandon, NULL);
  return FALSE;
}

static GFileOutputStream *
begin_replacing (GFile *file, GError **error)
{
  return g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
}

static gboolean
create (GFile *file, const Contents *contents, GError **error)
{
  g_autoptr (GFileOutputStream) stream = g_file_create (file, G_FILE_CREATE_NONE, NULL, error);

  if (stream == NULL)
    return FALSE;
  if (write_and_close (stream, contents, error))
    return TRUE;

  g_file_delete (file, NULL, NULL);
  return FALSE;
}

/* A disk that is full into its reserve does not give back the room that emptying a file frees. */
static gboolean
check_room (GFile *file, gsize size, GError **error)
{
  const char *const room = G_FILE_ATTRIBUTE_FILESYSTEM_FREE;
  g_autoptr (GFileInfo) disk = g_file_query_filesystem_info (file, room, NULL, NULL);

  if (disk != NULL && g_file_info_has_attribute (disk, room) &&
      g_file_info_get_attribute_uint64 (disk, room) < size)
    return fail (ENOSPC, error);
  return TRUE;
}

/* With its time, from which its etag is made. */
static void
put_back (GFile *file, GBytes *old, GFileInfo *times)
{
  g_autoptr (GBytes) left = carom_bytes_load (file, NULL);
  if (left != NULL && g_bytes_equal (left, old))
    return;

  g_autoptr (GFileOutputStream) stream = begin_replacing (file, NULL);
  g_auto (Contents) contents = open_contents (g_bytes_get_data (old, NULL), g_bytes_get_size (old));
  if (stream != NULL && write_and_close (stream, &contents, NULL))
    reapply (file, times);
}

static gboolean
replace (GFile *file, const Contents *contents, GError **error)
{
  if (!check_room (file, contents->size, error))
    return FALSE;

  g_autoptr (GFileInfo) acls = query (file, ACLS);
  g_autoptr (GFileInfo) times = query (file, TIMES);
  g_autoptr (GBytes) old = carom_bytes_load (file, NULL);
  g_autoptr (GFileOutputStream) stream = begin_replacing (file, error);
  if (stream == NULL)
    return FALSE;

  const gboolean is_saved = write_and_close (stream, contents, error);
  if (!is_saved && old != NULL)
    put_back (file, old, times);
  reapply (file, acls);
  return is_saved;
}

static gboolean
append (GFile *file, const Contents *contents, GError **error)
{
  g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);

  return stream != NULL && write_and_close (stream, contents, error);
}

/* Makes the file that a dangling link names, and empties it again if that fails. */
static gboolean
create_through_link (GFile *link, const Contents *contents, GError **error)
{
  g_auto (Contents) nothing = open_contents ("", 0);

  return append (link, &nothing, error) && replace (link, contents, error);
}

static gboolean
write_file (GFile *file, const Contents *contents, GError **error)
{
  switch (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL))
    {
    case G_FILE_TYPE_UNKNOWN:
      return create (file, contents, error);
    case G_FILE_TYPE_SYMBOLIC_LINK:
      return create_through_link (file, contents, error);
    case G_FILE_TYPE_REGULAR:
      return replace (file, contents, error);
    default: /* A pipe or a device takes the bytes, and a folder says why it cannot. */
      return append (file, contents, error);
    }
}

gboolean
carom_bytes_save (GFile *file, const char *data, gsize size, GError **error)
{
  g_auto (Contents) contents = open_contents (data, size);

  if (write_file (file, &contents, error))
    return TRUE;

  carom_error_name_file (error, file);
  return FALSE;
}

gboolean
carom_text_save (GFile *file, const char *text, GError **error)
{
  return carom_bytes_save (file, text, strlen (text), error);
}

char *
carom_file_dup_etag (GFile *file)
{
  g_autoptr (GFileInfo) info = query (file, G_FILE_ATTRIBUTE_ETAG_VALUE);
  const char *etag =
      info != NULL ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL;

  /* Apache's WebDAV calls an etag weak for the first second after a save. */
  if (etag != NULL && g_str_has_prefix (etag, WEAK_ETAG))
    etag += strlen (WEAK_ETAG);
  return g_strdup (etag);
}

/* Not left to g_file_replace(), which over WebDAV refuses a file that was just saved, and may give
 * another error for one that has changed. */
static gboolean
check_etag (GFile *file, const char *etag, GError **error)
{
  g_autofree char *current = carom_file_dup_etag (file);

  if (current == NULL || g_str_equal (current, etag))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("The file has changed since it was opened"));
  carom_error_name_file (error, file);
  return FALSE;
}

gboolean
carom_text_replace (GFile *file, const char *text, const char *etag, char **new_etag,
                    GError **error)
{
  if ((etag != NULL && !check_etag (file, etag, error)) || !carom_text_save (file, text, error))
    return FALSE;

  if (new_etag != NULL)
    *new_etag = carom_file_dup_etag (file);
  return TRUE;
}

static gboolean
fill_spool (const char *path, CaromWriteFunc write, gconstpointer data, GCancellable *cancellable,
            GError **error)
{
  FILE *output = g_fopen (path, "wb");

  if (output != NULL)
    {
      write (output, data, cancellable);

      const gboolean is_whole = !ferror (output);
      if (fclose (output) == 0 && is_whole)
        return !g_cancellable_set_error_if_cancelled (cancellable, error);
    }

  fail (errno, error);
  g_prefix_error (error, "%s: ", g_get_tmp_dir ());
  return FALSE;
}

static gboolean
save_spool (GFile *file, const char *path, GError **error)
{
  g_autoptr (GFile) spool = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = query (spool, G_FILE_ATTRIBUTE_STANDARD_SIZE);
  g_auto (Contents) contents = { G_INPUT_STREAM (g_file_read (spool, NULL, error)),
                                 info != NULL ? g_file_info_get_size (info) : 0 };

  return contents.stream != NULL && write_file (file, &contents, error);
}

/* By way of a temporary file, so that @file is not touched until all of it is ready. */
gboolean
carom_file_save (GFile *file, CaromWriteFunc write, gconstpointer data, GCancellable *cancellable,
                 GError **error)
{
  g_autofree char *path = NULL;
  const int descriptor = g_file_open_tmp ("carom-XXXXXX", &path, error);
  gboolean is_saved = FALSE;

  if (descriptor >= 0)
    {
      g_close (descriptor, NULL);
      is_saved =
          fill_spool (path, write, data, cancellable, error) && save_spool (file, path, error);
      g_unlink (path);
    }
  if (!is_saved)
    carom_error_name_file (error, file);
  return is_saved;
}
