/* A draft is ID.lock and ID.draft. The second is a file of the work's own kind, with a comment
 * before it that gives the kind, the title and the URI. */

#define _DEFAULT_SOURCE /* NOLINT: the C library's switch for flock() and O_CLOEXEC. */

#include "app/files/recovery-file.h"

#include "core/base/error.h"
#include "core/base/saving.h"
#include "core/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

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
  g_clear_pointer (&work->text, g_free);
}

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "carom", "drafts", NULL);
}

static void
clear_draft (gpointer data)
{
  CaromRecoveryFile *draft = data;

  g_close (draft->lock, NULL);
  g_free (draft->lock_path);
  g_object_unref (draft->file);
  carom_work_clear (&draft->claimed);
  g_clear_pointer (&draft->time, g_date_time_unref);
}

CaromRecoveryFile *
carom_recovery_file_ref (CaromRecoveryFile *draft)
{
  return g_atomic_rc_box_acquire (draft);
}

void
carom_recovery_file_unref (CaromRecoveryFile *draft)
{
  g_atomic_rc_box_release_full (draft, clear_draft);
}

/* GLib has no locks on files. Unlike fcntl()'s, this kind also keeps out the process's own windows.
 */
static CaromRecoveryFile *
take (const char *folder, const char *id, GError **error)
{
  g_autofree char *stem = g_build_filename (folder, id, NULL);
  g_autofree char *lock_path = g_strconcat (stem, LOCK_SUFFIX, NULL);
  g_autofree char *path = g_strconcat (stem, SUFFIX, NULL);
  const int lock = g_open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (lock < 0 || flock (lock, LOCK_EX | LOCK_NB) != 0)
    {
      const int cause = errno;
      g_autofree char *name = g_filename_display_name (folder);

      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), "%s: %s", name,
                   g_strerror (cause));
      if (lock >= 0)
        g_close (lock, NULL);
      return NULL;
    }

  CaromRecoveryFile draft = { g_steal_pointer (&lock_path), lock, g_file_new_for_path (path) };

  return g_atomic_rc_box_dup (sizeof draft, &draft);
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
carom_recovery_file_discard (CaromRecoveryFile *draft)
{
  g_atomic_int_set (&draft->is_discarded, TRUE);
  g_file_delete (draft->file, NULL, NULL);
  g_unlink (draft->lock_path);
}

gboolean
carom_recovery_file_write (CaromRecoveryFile *draft, const CaromWork *work, GError **error)
{
  g_autofree char *uri = work->file != NULL ? g_file_get_uri (work->file) : g_strdup ("");
  g_autoptr (GVariant) fields =
      g_variant_ref_sink (g_variant_new ("(uss)", work->kind, work->title, uri));
  g_autofree char *header = g_variant_print (fields, FALSE);
  g_autofree char *text = g_strconcat (COMMENT, header, "\n", work->text, NULL);
  const gboolean is_written = carom_text_save (draft->file, text, error);

  if (g_atomic_int_get (&draft->is_discarded))
    g_file_delete (draft->file, NULL, NULL);
  return is_written;
}

static GDateTime *
query_time (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_file_info_get_modification_date_time (info) : NULL;
}

gboolean
carom_recovery_file_read (const CaromRecoveryFile *draft, CaromWork *work, GError **error)
{
  GFile *file = draft->claimed.file;
  g_autoptr (GDateTime) saved = file != NULL ? query_time (file) : NULL;

  *work = (CaromWork){ draft->claimed.kind, g_strdup (draft->claimed.title) };
  if (saved != NULL && g_date_time_compare (saved, draft->time) <= 0)
    work->file = g_object_ref (file);
  work->text = carom_text_load (draft->file, error);
  if (work->text == NULL)
    carom_error_name_file (error, draft->file);
  return work->text != NULL;
}

/* --- Claiming --- */

static GVariant *
read_fields (GFile *file)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  if (stream == NULL)
    return NULL;

  g_autoptr (GDataInputStream) lines = g_data_input_stream_new (G_INPUT_STREAM (stream));
  g_autofree char *line = g_data_input_stream_read_line_utf8 (lines, NULL, NULL, NULL);

  if (line == NULL || !g_str_has_prefix (line, COMMENT))
    return NULL;
  return g_variant_parse (G_VARIANT_TYPE ("(uss)"), line + strlen (COMMENT), NULL, NULL, NULL);
}

static gboolean
read_header (CaromRecoveryFile *draft)
{
  g_autoptr (GVariant) fields = read_fields (draft->file);
  const char *uri = NULL;

  draft->time = query_time (draft->file);
  if (fields == NULL || draft->time == NULL)
    return FALSE;

  g_variant_get (fields, "(us&s)", &draft->claimed.kind, &draft->claimed.title, &uri);
  draft->claimed.file = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
  return draft->claimed.kind < CAROM_N_WORK_KINDS;
}

/* One that cannot be understood is left alone, since it may be a newer Carom's. */
static CaromRecoveryFile *
claim (const char *folder, const char *name)
{
  g_autofree char *id = g_strndup (name, strlen (name) - strlen (SUFFIX));
  g_autoptr (CaromRecoveryFile) draft = take (folder, id, NULL);

  if (draft == NULL)
    return NULL;
  if (read_header (draft))
    return g_steal_pointer (&draft);

  /* Its owner has just discarded it. */
  if (draft->time == NULL)
    g_unlink (draft->lock_path);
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
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) carom_recovery_file_unref);
  g_autofree char *folder = dup_folder ();
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);

  for (const char *name; names != NULL && (name = g_dir_read_name (names)) != NULL;)
    {
      CaromRecoveryFile *draft = g_str_has_suffix (name, SUFFIX) ? claim (folder, name) : NULL;

      if (draft != NULL)
        g_ptr_array_add (drafts, draft);
    }
  g_ptr_array_sort (drafts, compare_newest_first);
  return drafts;
}

const char *
carom_recovery_file_get_title (const CaromRecoveryFile *draft)
{
  return draft->claimed.title;
}

GDateTime *
carom_recovery_file_get_time (const CaromRecoveryFile *draft)
{
  return draft->time;
}

GFile *
carom_recovery_file_get_file (const CaromRecoveryFile *draft)
{
  return draft->file;
}
