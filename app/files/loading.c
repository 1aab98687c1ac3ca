#include "app/files/loading.h"

#include "app/busy-task.h"
#include "app/dialogs.h"
#include "app/files/recent.h"
#include "core/exercises/answers.h"
#include "core/formats/file-kind.h"
#include "core/formats/scene-file.h"
#include "core/lessons/lesson-file.h"

#include <glib/gi18n.h>

typedef struct
{
  CaromLoad load;
  GtkWindow *window;
  CaromLoadedFunc loaded;
  GError *error;
} Work;

gboolean
carom_file_is_folder (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
}

static CaromLoadKind
guess_kind (GFile *file)
{
  static const CaromLoadKind kinds[] = {
    [CAROM_FILE_SCENE] = CAROM_LOAD_SCENE,
    [CAROM_FILE_MAZE] = CAROM_LOAD_MAZE,
    [CAROM_FILE_TABLE] = CAROM_LOAD_TABLE,
    [CAROM_FILE_LESSON] = CAROM_LOAD_LESSON,
  };

  if (carom_file_is_answers (file) || carom_file_is_folder (file))
    return CAROM_LOAD_HOMEWORK;
  return kinds[carom_file_guess_kind (file)];
}

static void
run (gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  CaromLoad *load = &work->load;

  if (load->kind == CAROM_LOAD_ANY)
    load->kind = guess_kind (load->file);

  if (load->kind == CAROM_LOAD_SCENE)
    load->workspace = carom_workspace_load (load->file, &work->error);
  else if (load->kind == CAROM_LOAD_LESSON)
    load->lesson = carom_lesson_load (load->file, &work->error);
  else if (load->kind == CAROM_LOAD_MAZE)
    load->image = carom_image_load (load->file, &work->error);
  else if (load->kind == CAROM_LOAD_TABLE)
    carom_table_load (load->file, load->ways, &load->table, &work->error);
}

static void
finish (gpointer owner, gpointer data)
{
  static const char *const failures[] = {
    [CAROM_LOAD_SCENE] = N_ ("Could Not Open the Scene"),
    [CAROM_LOAD_LESSON] = N_ ("Could Not Open the Lesson"),
    [CAROM_LOAD_MAZE] = N_ ("Could Not Open the Maze"),
    [CAROM_LOAD_TABLE] = N_ ("Could Not Open the Table"),
  };
  Work *work = data;

  if (work->error != NULL)
    {
      carom_show_failure (work->window, _ (failures[work->load.kind]), work->error);
      return;
    }

  if (work->load.kind != CAROM_LOAD_HOMEWORK)
    carom_recent_add (work->load.file);
  work->loaded (owner, &work->load);
}

static void
free_work (gpointer data)
{
  g_autofree Work *work = data;

  g_object_unref (work->load.file);
  g_clear_object (&work->load.workspace);
  g_clear_pointer (&work->load.lesson, carom_lesson_unref);
  g_clear_pointer (&work->load.image, carom_image_free);
  g_clear_error (&work->error);
}

void
carom_load (GtkWindow *window, CaromLoad load, CaromLoadedFunc loaded, gpointer owner)
{
  static const CaromJobKind kind = { run, finish, free_work };
  const Work work = { { g_object_ref (load.file), load.kind, load.ways }, window, loaded };
  g_autofree char *name = carom_file_dup_title (load.file);
  g_autofree char *text = g_strdup_printf (_ ("Opening “%s”…"), name);

  carom_busy_task_start (window, text, &kind, owner, g_memdup2 (&work, sizeof work));
}
