#include "core/lessons/progress.h"

#include "core/base/saving.h"
#include "core/base/text.h"
#include "core/lessons/lesson-course.h"
#include "core/lessons/lesson-file.h"

#define RECORDS "progress.ini"
#define WORK_FOLDER "lesson-work"
#define SET_ASIDE "-set-aside"

static GFile *
get_state_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_state_dir (), "carom", name, NULL);
}

static GFile *
get_work_file (const char *key, guint step, const char *ending)
{
  g_autofree char *name = g_strdup_printf (WORK_FOLDER "/%s-%u%s.carom", key, step + 1, ending);

  return get_state_file (name);
}

static gboolean
save (GFile *file, const char *text, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));

  /* If this fails, so does the saving, which says why. */
  g_mkdir_with_parents (folder, 0700);
  return carom_text_check_size (text, error) && carom_text_save (file, text, error);
}

/* It is no failure if the file is not there. */
static gboolean
delete_file (GFile *file, GError **error)
{
  return !g_file_query_exists (file, NULL) || g_file_delete (file, NULL, error);
}

static GKeyFile *
load_records (void)
{
  g_autoptr (GFile) file = get_state_file (RECORDS);
  g_autoptr (GKeyFile) records = g_key_file_new ();

  if (!g_key_file_load_from_file (records, g_file_peek_path (file), G_KEY_FILE_NONE, NULL))
    return g_key_file_new ();
  return g_steal_pointer (&records);
}

static CaromProgressRecord
read_record (GKeyFile *records, const char *key, guint n_steps)
{
  gsize n_done = 0;
  g_autofree int *done = g_key_file_get_integer_list (records, key, "Done", &n_done, NULL);
  const guint step = (guint) g_key_file_get_integer (records, key, "Step", NULL) - 1;
  CaromProgressRecord record = { .is_begun = step < n_steps, .step = step < n_steps ? step : 0 };

  for (gsize i = 0; done != NULL && i < n_done; i++)
    if (done[i] >= 1 && (guint) done[i] <= n_steps)
      record.is_done[done[i] - 1] = TRUE;
  return record;
}

CaromProgressRecord
carom_progress_load_record (const char *key, guint n_steps)
{
  g_autoptr (GKeyFile) records = load_records ();

  return read_record (records, key, n_steps);
}

CaromLessonProgress *
carom_progress_load (const CaromLesson *lesson)
{
  CaromLessonProgress *progress = g_new0 (CaromLessonProgress, 1);

  progress->key = lesson->name != NULL ? g_strdup (lesson->name) : carom_lesson_dup_digest (lesson);
  progress->record = carom_progress_load_record (progress->key, lesson->steps->len);
  for (guint step = 0; step < lesson->steps->len; step++)
    {
      g_autoptr (GFile) current = get_work_file (progress->key, step, "");
      g_autoptr (GFile) set_aside = get_work_file (progress->key, step, SET_ASIDE);

      progress->work[step] =
          (CaromStepWork){ carom_text_load (current, NULL), carom_text_load (set_aside, NULL) };
    }
  return progress;
}

void
carom_step_work_clear (CaromStepWork *work)
{
  g_clear_pointer (&work->current, g_free);
  g_clear_pointer (&work->set_aside, g_free);
}

void
carom_progress_free (CaromLessonProgress *progress)
{
  for (guint step = 0; step < CAROM_MAX_LESSON_STEPS; step++)
    carom_step_work_clear (&progress->work[step]);
  g_free (progress->key);
  g_free (progress);
}

guint
carom_progress_count_done (const CaromProgressRecord *record)
{
  guint n_done = 0;

  for (guint i = 0; i < CAROM_MAX_LESSON_STEPS; i++)
    n_done += record->is_done[i];
  return n_done;
}

gboolean
carom_progress_save_step (const char *key, guint step, gboolean is_done, GError **error)
{
  g_autoptr (GFile) file = get_state_file (RECORDS);
  g_autoptr (GKeyFile) records = load_records ();
  CaromProgressRecord record = read_record (records, key, CAROM_MAX_LESSON_STEPS);
  int done[CAROM_MAX_LESSON_STEPS];
  gsize n_done = 0;

  record.is_done[step] |= is_done;
  for (int i = 0; i < CAROM_MAX_LESSON_STEPS; i++)
    if (record.is_done[i])
      done[n_done++] = i + 1;
  g_key_file_set_uint64 (records, key, "Step", step + 1);
  g_key_file_set_integer_list (records, key, "Done", done, n_done);

  g_autofree char *text = g_key_file_to_data (records, NULL, NULL);

  return save (file, text, error);
}

static gboolean
save_or_delete (GFile *file, const char *text, GError **error)
{
  return text != NULL ? save (file, text, error) : delete_file (file, error);
}

gboolean
carom_progress_save_work (const char *key, guint step, const CaromStepWork *work, GError **error)
{
  g_autoptr (GFile) current = get_work_file (key, step, "");
  g_autoptr (GFile) set_aside = get_work_file (key, step, SET_ASIDE);

  /* Work that moves from one file to the other is written before its old file is deleted. */
  if (work->set_aside != NULL)
    return save (set_aside, work->set_aside, error) &&
           save_or_delete (current, work->current, error);
  return save_or_delete (current, work->current, error) && delete_file (set_aside, error);
}

gboolean
carom_progress_forget_all (GError **error)
{
  g_autoptr (GFile) records = get_state_file (RECORDS);
  g_autoptr (GFile) folder = get_state_file (WORK_FOLDER);
  g_autoptr (GDir) names = g_dir_open (g_file_peek_path (folder), 0, NULL);

  for (const char *name; names != NULL && (name = g_dir_read_name (names)) != NULL;)
    {
      g_autoptr (GFile) work = g_file_get_child (folder, name);

      if (!delete_file (work, error))
        return FALSE;
    }
  return delete_file (records, error);
}

static void
clear_entry (gpointer data)
{
  CaromCourseEntry *entry = data;

  g_free (entry->name);
  g_free (entry->title);
}

GArray *
carom_progress_load_course (void)
{
  g_auto (GStrv) names = carom_course_list ();
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (CaromCourseEntry));

  g_array_set_clear_func (entries, clear_entry);
  for (GStrv name = names; *name != NULL; name++)
    {
      CaromCourseEntry entry = { g_strdup (*name) };

      entry.title = carom_course_dup_title (*name, &entry.n_steps);

      const CaromProgressRecord record = carom_progress_load_record (*name, entry.n_steps);

      entry.n_done = carom_progress_count_done (&record);
      g_array_append_val (entries, entry);
    }
  return entries;
}
