#include "app/files/load.h"

#include "app/busy-task.h"
#include "app/dialogs.h"
#include "app/files/recent.h"
#include "core/base/error.h"
#include "core/base/saving.h"
#include "core/base/text.h"
#include "core/catalog/scene-file.h"
#include "core/formats/file-kind.h"
#include "core/lessons/lesson-file.h"

#include <glib/gi18n.h>

CaromLoad *
carom_load_new (CaromLoadKind kind, GFile *file)
{
  CaromLoad *load = g_rc_box_new0 (CaromLoad);

  load->kind = kind;
  load->ways = CAROM_EIGHT_WAYS;
  g_set_object (&load->source.file, file);
  return load;
}

CaromLoad *
carom_load_new_for_recovery (CaromRecoveryFile *recovery)
{
  static const CaromLoadKind kinds[CAROM_N_WORK_KINDS] = {
    [CAROM_WORK_SCENE] = CAROM_LOAD_SCENE,
    [CAROM_WORK_LESSON] = CAROM_LOAD_LESSON,
    [CAROM_WORK_ANSWERS] = CAROM_LOAD_ANSWERS,
  };
  const CaromWork *work = carom_recovery_file_get_work (recovery);
  CaromLoad *load = carom_load_new (kinds[work->kind], work->file);

  load->source.title = g_strdup (work->title);
  load->source.recovery = carom_recovery_file_ref (recovery);
  return load;
}

CaromLoad *
carom_load_ref (CaromLoad *load)
{
  return g_rc_box_acquire (load);
}

static void
clear_load (gpointer data)
{
  CaromLoad *load = data;

  g_clear_object (&load->source.file);
  g_free (load->source.etag);
  g_free (load->source.title);
  g_clear_pointer (&load->source.recovery, carom_recovery_file_unref);
  g_clear_object (&load->workspace);
  g_clear_pointer (&load->lesson, carom_lesson_unref);
  g_clear_pointer (&load->progress, carom_progress_free);
  g_clear_pointer (&load->answers, carom_answers_free);
  g_clear_pointer (&load->image, carom_image_free);
}

void
carom_load_unref (CaromLoad *load)
{
  g_rc_box_release_full (load, clear_load);
}

/* --- Reading --- */

typedef struct
{
  CaromLoad *load;
  GtkWindow *window;
  CaromLoadFunc loaded;
  GError *error;
} Reading;

gboolean
carom_file_is_folder (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
}

static CaromLesson *
load_unfinished_lesson (GFile *file, GError **error)
{
  g_autofree char *text = carom_text_load (file, error);

  return text != NULL ? carom_lesson_parse_unfinished (text, error) : NULL;
}

static void
read_file (CaromLoad *load, GFile *file, GError **error)
{
  static const CaromLoadKind kinds[] = {
    [CAROM_FILE_SCENE] = CAROM_LOAD_SCENE,
    [CAROM_FILE_MAZE] = CAROM_LOAD_MAZE,
    [CAROM_FILE_TABLE] = CAROM_LOAD_TABLE,
    [CAROM_FILE_LESSON] = CAROM_LOAD_LESSON,
  };

  if (load->kind == CAROM_LOAD_ANY)
    load->kind =
        carom_file_is_folder (file) ? CAROM_LOAD_FOLDER : kinds[carom_file_guess_kind (file)];

  if (load->kind == CAROM_LOAD_SCENE)
    load->workspace = carom_workspace_load (file, error);
  else if (load->kind == CAROM_LOAD_LESSON && load->source.recovery != NULL)
    load->lesson = load_unfinished_lesson (file, error);
  else if (load->kind == CAROM_LOAD_LESSON)
    load->lesson = carom_lesson_load (file, error);
  else if (load->kind == CAROM_LOAD_ANSWERS)
    load->answers = carom_answers_load (file, error);
  else if (load->kind == CAROM_LOAD_MAZE)
    load->image = carom_image_load (file, error);
  else if (load->kind == CAROM_LOAD_TABLE)
    carom_table_load (file, load->ways, &load->table, error);
}

static void
run (gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;
  CaromSource *source = &reading->load->source;
  GFile *file =
      source->recovery != NULL ? carom_recovery_file_get_file (source->recovery) : source->file;

  /* First, so that a change during the reading counts as a later one. */
  source->etag = source->recovery != NULL ? carom_recovery_file_dup_etag (source->recovery)
                                          : carom_file_dup_etag (file);
  read_file (reading->load, file, &reading->error);
  if (reading->error != NULL)
    carom_error_name_file (&reading->error, file);
}

static void
finish (gpointer owner, gpointer data)
{
  static const char *const failures[] = {
    [CAROM_LOAD_SCENE] = N_ ("Could Not Open the Scene"),
    [CAROM_LOAD_LESSON] = N_ ("Could Not Open the Lesson"),
    [CAROM_LOAD_ANSWERS] = N_ ("Could Not Open the Answers"),
    [CAROM_LOAD_MAZE] = N_ ("Could Not Open the Maze"),
    [CAROM_LOAD_TABLE] = N_ ("Could Not Open the Table"),
  };
  const Reading *reading = data;
  CaromLoad *load = reading->load;
  const gboolean is_recovery = load->source.recovery != NULL;

  if (reading->error != NULL)
    {
      carom_show_failure (reading->window,
                          is_recovery ? _ ("Could Not Recover the Work") : _ (failures[load->kind]),
                          reading->error);
      return;
    }

  if (!is_recovery && load->kind != CAROM_LOAD_FOLDER)
    carom_recent_add (load->source.file);
  reading->loaded (owner, load);
}

static void
free_reading (gpointer data)
{
  g_autofree Reading *reading = data;

  carom_load_unref (reading->load);
  g_clear_error (&reading->error);
}

void
carom_load_start (CaromLoad *load, GtkWindow *window, CaromLoadFunc loaded, gpointer owner)
{
  static const CaromJobKind kind = { run, finish, free_reading };
  const Reading reading = { carom_load_ref (load), window, loaded };
  g_autofree char *name = load->source.title != NULL ? g_strdup (load->source.title)
                                                     : carom_file_dup_title (load->source.file);
  g_autofree char *text = g_strdup_printf (_ ("Opening “%s”…"), name);

  /* Each piece of recovered work finds a window of its own. */
  if (load->source.recovery == NULL)
    carom_busy_task_cancel (window, &kind);
  carom_busy_task_start (window, text, &kind, owner, g_memdup2 (&reading, sizeof reading));
}
