/* A copy is ID.lock and ID.draft. The second is a file of the work's own kind, with a comment
 * before it that gives the kind, the title and the URI, and then perhaps one with the etag. */

#include "app/files/recovery-file.h"

#include "core/base/saving.h"
#include "core/base/text.h"
#include "core/system/system.h"

#include <errno.h>
#include <glib/gstdio.h>

#define LOCK_SUFFIX ".lock"
#define SUFFIX ".draft"
#define COMMENT "# "

struct _CaromRecoveryFile
{
  char *lock_path;
  int lock;
  GFile *file;
  int is_discarded; /* Atomic. */

  CaromWork claimed; /* Without its text. */
  GDateTime *time;
};

void
carom_work_clear (CaromWork *work)
{
  g_clear_pointer (&work->title, g_free);
  g_clear_object (&work->file);
  g_clear_pointer (&work->etag, g_free);
  g_clear_pointer (&work->text, g_free);
}

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "carom", "drafts", NULL);
}

static void
clear_copy (gpointer data)
{
  CaromRecoveryFile *copy = data;

  g_close (copy->lock, NULL);
  /* Windows deletes no file while it is open. */
  if (copy->is_discarded)
    g_unlink (copy->lock_path);
  g_free (copy->lock_path);
  g_object_unref (copy->file);
  carom_work_clear (&copy->claimed);
  g_clear_pointer (&copy->time, g_date_time_unref);
}

CaromRecoveryFile *
carom_recovery_file_ref (CaromRecoveryFile *copy)
{
  return g_atomic_rc_box_acquire (copy);
}

void
carom_recovery_file_unref (CaromRecoveryFile *copy)
{
  g_atomic_rc_box_release_full (copy, clear_copy);
}

static CaromRecoveryFile *
take (const char *folder, const char *id, GError **error)
{
  g_autofree char *stem = g_build_filename (folder, id, NULL);
  g_autofree char *lock_path = g_strconcat (stem, LOCK_SUFFIX, NULL);
  g_autofree char *path = g_strconcat (stem, SUFFIX, NULL);
  const int lock = carom_system_lock (lock_path);

  if (lock < 0)
    {
      const int cause = errno;
      g_autofree char *name = g_filename_display_name (folder);

      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), "%s: %s", name,
                   g_strerror (cause));
      return NULL;
    }

  CaromRecoveryFile copy = { g_steal_pointer (&lock_path), lock, g_file_new_for_path (path) };

  return g_atomic_rc_box_dup (sizeof copy, &copy);
}

CaromRecoveryFile *
carom_recovery_file_new (GError **error)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *id = g_uuid_string_random ();

  /* If this fails, so does the lock, which says why. */
  g_mkdir_with_parents (folder, 0700);
  return take (folder, id, error);
}

void
carom_recovery_file_discard (CaromRecoveryFile *copy)
{
  g_atomic_int_set (&copy->is_discarded, TRUE);
  g_file_delete (copy->file, NULL, NULL);
  g_unlink (copy->lock_path);
}

gboolean
carom_recovery_file_write (CaromRecoveryFile *copy, const CaromWork *work, GError **error)
{
  g_autofree char *uri = work->file != NULL ? g_file_get_uri (work->file) : g_strdup ("");
  g_autoptr (GVariant) fields =
      g_variant_ref_sink (g_variant_new ("(uss)", work->kind, work->title, uri));
  g_autoptr (GVariant) etag = g_variant_ref_sink (g_variant_new ("ms", work->etag));
  g_autofree char *header = g_variant_print (fields, FALSE);
  g_autofree char *version = g_variant_print (etag, FALSE);
  g_autofree char *text =
      g_strconcat (COMMENT, header, "\n" COMMENT, version, "\n", work->text, NULL);
  const gboolean is_written =
      carom_text_check_size (text, error) && carom_text_save (copy->file, text, error);

  if (g_atomic_int_get (&copy->is_discarded))
    g_file_delete (copy->file, NULL, NULL);
  return is_written;
}

static GDateTime *
query_time (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_file_info_get_modification_date_time (info) : NULL;
}

char *
carom_recovery_file_dup_etag (const CaromRecoveryFile *copy)
{
  GFile *file = copy->claimed.file;

  if (file == NULL || copy->claimed.etag != NULL)
    return g_strdup (copy->claimed.etag);

  /* Without an etag, only the times tell. An empty one matches no version. */
  g_autoptr (GDateTime) saved = query_time (file);

  return saved != NULL && g_date_time_compare (saved, copy->time) <= 0 ? carom_file_dup_etag (file)
                                                                       : g_strdup ("");
}

/* --- Claiming --- */

static GVariant *
read_comment (GDataInputStream *lines, const char *type)
{
  g_autofree char *line = g_data_input_stream_read_line_utf8 (lines, NULL, NULL, NULL);

  if (line == NULL || !g_str_has_prefix (line, COMMENT))
    return NULL;
  return g_variant_parse (G_VARIANT_TYPE (type), line + strlen (COMMENT), NULL, NULL, NULL);
}

static gboolean
read_header (CaromRecoveryFile *copy)
{
  g_autoptr (GFileInputStream) stream = g_file_read (copy->file, NULL, NULL);

  copy->time = query_time (copy->file);
  if (stream == NULL || copy->time == NULL)
    return FALSE;

  g_autoptr (GDataInputStream) lines = g_data_input_stream_new (G_INPUT_STREAM (stream));
  g_autoptr (GVariant) fields = read_comment (lines, "(uss)");
  g_autoptr (GVariant) etag = read_comment (lines, "ms");
  const char *uri = NULL;

  if (fields == NULL)
    return FALSE;
  if (etag != NULL)
    g_variant_get (etag, "ms", &copy->claimed.etag);
  g_variant_get (fields, "(us&s)", &copy->claimed.kind, &copy->claimed.title, &uri);
  copy->claimed.file = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
  return copy->claimed.kind < CAROM_N_WORK_KINDS;
}

/* One that cannot be understood is left alone, since it may be a newer Carom's. */
static CaromRecoveryFile *
claim (const char *folder, const char *name)
{
  g_autofree char *id = g_strndup (name, strlen (name) - strlen (SUFFIX));
  g_autoptr (CaromRecoveryFile) copy = take (folder, id, NULL);

  if (copy == NULL)
    return NULL;
  if (read_header (copy))
    return g_steal_pointer (&copy);

  /* Its owner has just discarded it. */
  if (copy->time == NULL)
    copy->is_discarded = TRUE;
  return NULL;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(CaromRecoveryFile *const *) b)->time,
                              (*(CaromRecoveryFile *const *) a)->time);
}

GPtrArray *
carom_recovery_files_claim (void)
{
  GPtrArray *copies = g_ptr_array_new_with_free_func ((GDestroyNotify) carom_recovery_file_unref);
  g_autofree char *folder = dup_folder ();
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);

  for (const char *name; names != NULL && (name = g_dir_read_name (names)) != NULL;)
    {
      CaromRecoveryFile *copy = g_str_has_suffix (name, SUFFIX) ? claim (folder, name) : NULL;

      if (copy != NULL)
        g_ptr_array_add (copies, copy);
    }
  g_ptr_array_sort (copies, compare_newest_first);
  return copies;
}

const CaromWork *
carom_recovery_file_get_work (const CaromRecoveryFile *copy)
{
  return &copy->claimed;
}

GDateTime *
carom_recovery_file_get_time (const CaromRecoveryFile *copy)
{
  return copy->time;
}

GFile *
carom_recovery_file_get_file (const CaromRecoveryFile *copy)
{
  return copy->file;
}
