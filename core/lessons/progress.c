#include "core/lessons/progress.h"

#include "core/base/saving.h"
#include "core/lessons/lesson-file.h"

static char *
get_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "carom", "progress.ini", NULL);
}

static GKeyFile *
load_all (void)
{
  g_autofree char *path = get_path ();
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    return g_key_file_new ();
  return g_steal_pointer (&file);
}

static gboolean
save_all (const char *text, GError **error)
{
  g_autofree char *path = get_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  /* If this fails, so does the saving, which says why. */
  g_mkdir_with_parents (folder, 0700);
  return carom_text_save (file, text, error);
}

char *
carom_progress_dup_key (const CaromLesson *lesson)
{
  if (lesson->name != NULL)
    return g_strdup (lesson->name);

  g_autofree char *text = carom_lesson_format (lesson);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

CaromProgressRecord
carom_progress_load (const char *key, guint n_steps)
{
  g_autoptr (GKeyFile) file = load_all ();
  gsize n_done = 0;
  g_autofree int *done = g_key_file_get_integer_list (file, key, "Done", &n_done, NULL);
  const guint step = (guint) g_key_file_get_integer (file, key, "Step", NULL) - 1;
  CaromProgressRecord record = { .step = step < n_steps ? step : 0 };

  for (gsize i = 0; done != NULL && i < n_done; i++)
    if (done[i] >= 1 && (guint) done[i] <= n_steps)
      record.is_done[done[i] - 1] = TRUE;
  return record;
}

gboolean
carom_progress_save (const char *key, const CaromProgressRecord *record, GError **error)
{
  g_autoptr (GKeyFile) file = load_all ();
  int done[CAROM_MAX_LESSON_STEPS];
  gsize n_done = 0;

  for (int i = 0; i < CAROM_MAX_LESSON_STEPS; i++)
    if (record->is_done[i])
      done[n_done++] = i + 1;
  g_key_file_set_uint64 (file, key, "Step", record->step + 1);
  g_key_file_set_integer_list (file, key, "Done", done, n_done);

  g_autofree char *text = g_key_file_to_data (file, NULL, NULL);

  return save_all (text, error);
}

gboolean
carom_progress_forget_all (GError **error)
{
  return save_all ("", error);
}

guint
carom_progress_count_done (const CaromProgressRecord *record)
{
  guint n_done = 0;

  for (guint i = 0; i < CAROM_MAX_LESSON_STEPS; i++)
    n_done += record->is_done[i];
  return n_done;
}
