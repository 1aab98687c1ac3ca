/* GIO replaces only a plain file atomically: it writes in place to a new file, through a symbolic
 * link, and to a file with hard links. */

#include "core/base/saving.h"

#define MAX_LINKS 40

static GFileInfo *
query (GFile *file, GFileQueryInfoFlags flags)
{
  return g_file_query_info (file,
                            G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET "," G_FILE_ATTRIBUTE_ID_FILE
                                                                     "," G_FILE_ATTRIBUTE_UNIX_NLINK
                                                                     "," G_FILE_ATTRIBUTE_UNIX_MODE,
                            flags, NULL, NULL);
}

/* NULL unless @file is a symbolic link whose target is known for sure. GFile drops ".." by text
 * alone, which goes astray when the link's own folder is a link. */
static GFile *
read_link (GFile *file)
{
  g_autoptr (GFileInfo) info = query (file, G_FILE_QUERY_INFO_NONE);
  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET))
    return NULL;

  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) target =
      g_file_resolve_relative_path (folder, g_file_info_get_symlink_target (info));
  g_autoptr (GFileInfo) target_info = query (target, G_FILE_QUERY_INFO_NONE);
  if (target_info == NULL ||
      g_strcmp0 (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE),
                 g_file_info_get_attribute_string (target_info, G_FILE_ATTRIBUTE_ID_FILE)) != 0)
    return NULL;
  return g_steal_pointer (&target);
}

static GFile *
follow_links (GFile *file)
{
  GFile *end = g_object_ref (file);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autoptr (GFile) target = read_link (end);
      if (target == NULL)
        break;
      g_set_object (&end, target);
    }
  return end;
}

/* Closing puts the new file in place even after a failed write, unless it is cancelled. That is why
 * g_file_replace_contents() will not do: on a full disk it keeps the stump. */
static gboolean
write_or_abandon (GOutputStream *stream, const char *text, GError **error)
{
  if (g_output_stream_write_all (stream, text, strlen (text), NULL, NULL, error))
    return g_output_stream_close (stream, NULL, error);

  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);
  return FALSE;
}

gboolean
carom_text_save (GFile *file, const char *text, GError **error)
{
  g_autoptr (GFile) target = follow_links (file);
  g_autoptr (GFileInfo) old = query (target, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS);
  const gboolean has_hard_links =
      old != NULL && g_file_info_get_attribute_uint32 (old, G_FILE_ATTRIBUTE_UNIX_NLINK) > 1;

  /* Creating fails if the file is there after all, so only a file made here is ever deleted. */
  g_autoptr (GFileOutputStream) stream =
      old == NULL
          ? g_file_create (target, G_FILE_CREATE_NONE, NULL, error)
          : g_file_replace (target, NULL, FALSE,
                            has_hard_links ? G_FILE_CREATE_REPLACE_DESTINATION : G_FILE_CREATE_NONE,
                            NULL, error);
  if (stream == NULL)
    return FALSE;

  if (!write_or_abandon (G_OUTPUT_STREAM (stream), text, error))
    {
      if (old == NULL)
        g_file_delete (target, NULL, NULL);
      return FALSE;
    }

  if (has_hard_links)
    g_file_set_attribute_uint32 (target, G_FILE_ATTRIBUTE_UNIX_MODE,
                                 g_file_info_get_attribute_uint32 (old, G_FILE_ATTRIBUTE_UNIX_MODE),
                                 G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return TRUE;
}
