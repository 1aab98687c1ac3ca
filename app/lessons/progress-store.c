#include "app/lessons/progress-store.h"

#include "core/base/job.h"
#include "core/lessons/lesson-course.h"

#include <glib/gi18n.h>

typedef struct _Request Request;

struct _Request
{
  void (*run) (Request *request);    /* On the thread. */
  void (*finish) (Request *request); /* On the main loop. */
  GtkWindow *window;
  gpointer owner;

  /* Each kind of request uses some of these. */
  CaromLoad *load;
  CaromLoadFunc fetched;
  CaromStoredFunc stored;
  char *key;
  guint step;
  gboolean is_done;
  CaromStepWork work;
  GStrv labels;
  GError *error;
};

static GQueue waiting;
static CaromJob job;
static GMenu *course;

/* --- The queue --- */

static void start_next (void);

static void
run_request (gpointer request, GCancellable *cancellable)
{
  ((Request *) request)->run (request);
}

static void
finish_request (gpointer owner, gpointer data)
{
  Request *request = data;

  start_next ();
  if (request->window == NULL || gtk_widget_get_realized (GTK_WIDGET (request->window)))
    request->finish (request);
}

static void
free_request (gpointer data)
{
  g_autofree Request *request = data;

  if (request->load != NULL)
    g_application_unmark_busy (g_application_get_default ());
  g_clear_pointer (&request->load, carom_load_unref);
  g_clear_object (&request->owner);
  g_clear_object (&request->window);
  g_free (request->key);
  carom_step_work_clear (&request->work);
  g_strfreev (request->labels);
  g_clear_error (&request->error);
  g_application_release (g_application_get_default ());
}

static void
start_next (void)
{
  static const CaromJobKind kind = { run_request, finish_request, free_request };

  if (!carom_job_is_running (&job) && !g_queue_is_empty (&waiting))
    carom_job_start (&job, &kind, NULL, g_queue_pop_head (&waiting));
}

static void
enqueue (Request request)
{
  if (request.window != NULL)
    g_object_ref (request.window);
  if (request.owner != NULL)
    g_object_ref (request.owner);
  g_application_hold (g_application_get_default ());
  g_queue_push_tail (&waiting, g_memdup2 (&request, sizeof request));
  start_next ();
}

/* --- The course's menu --- */

static char *
label_lesson (const char *name, guint number)
{
  guint n_steps = 0;
  g_autofree char *title = carom_course_dup_title (name, &n_steps);
  const CaromProgressRecord record = carom_progress_load_record (name, n_steps);
  const guint n_done = carom_progress_count_done (&record);

  if (n_done == 0)
    return g_strdup_printf (_ ("%u. %s"), number, title);
  if (n_done == n_steps)
    return g_strdup_printf (_ ("%u. %s ✓"), number, title);
  return g_strdup_printf (_ ("%u. %s (%u of %u)"), number, title, n_done, n_steps);
}

static void
label_course (Request *request)
{
  g_auto (GStrv) names = carom_course_list ();

  request->labels = g_new0 (char *, g_strv_length (names) + 1);
  for (guint i = 0; names[i] != NULL; i++)
    request->labels[i] = label_lesson (names[i], i + 1);
}

/* An item that is right already stays, since the menu may be open. */
static void
show_course (Request *request)
{
  g_auto (GStrv) names = carom_course_list ();

  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *action = g_strconcat ("lessons.start::", names[i], NULL);
      g_autofree char *label = NULL;

      if (i < g_menu_model_get_n_items (G_MENU_MODEL (course)))
        g_menu_model_get_item_attribute (G_MENU_MODEL (course), i, G_MENU_ATTRIBUTE_LABEL, "s",
                                         &label);
      if (g_strcmp0 (label, request->labels[i]) == 0)
        continue;

      if (label != NULL)
        g_menu_remove (course, i);
      g_menu_insert (course, i, request->labels[i], action);
    }
}

static void
refresh_course (void)
{
  enqueue ((Request){ label_course, show_course });
}

GMenuModel *
carom_progress_store_get_course (void)
{
  if (course == NULL)
    course = g_menu_new ();
  refresh_course ();
  return G_MENU_MODEL (course);
}

/* --- Requests --- */

static void
run_fetch (Request *request)
{
  request->load->progress = carom_progress_load (request->load->lesson);
}

static void
finish_fetch (Request *request)
{
  request->fetched (request->owner, request->load);
}

void
carom_progress_store_fetch (GtkWindow *window, CaromLoad *load, CaromLoadFunc fetched,
                            gpointer owner)
{
  g_application_mark_busy (g_application_get_default ());
  enqueue ((Request){ run_fetch, finish_fetch, window, owner, carom_load_ref (load), fetched });
}

static void
run_note (Request *request)
{
  carom_progress_save_step (request->key, request->step, request->is_done, &request->error);
}

static void
finish_note (Request *request)
{
  if (request->error != NULL)
    g_message ("%s", request->error->message);
}

void
carom_progress_store_note_step (const char *key, guint step, gboolean is_done)
{
  enqueue (
      (Request){ run_note, finish_note, .key = g_strdup (key), .step = step, .is_done = is_done });
  if (is_done)
    refresh_course ();
}

static void
finish_storing (Request *request)
{
  request->stored (request->owner, request->error);
}

static void
run_keep (Request *request)
{
  carom_progress_save_work (request->key, request->step, &request->work, &request->error);
}

void
carom_progress_store_keep_work (GtkWindow *window, const char *key, guint step, CaromStepWork work,
                                CaromStoredFunc stored, gpointer owner)
{
  enqueue ((Request){ run_keep, finish_storing, window, owner, .stored = stored,
                      .key = g_strdup (key), .step = step, .work = work });
}

static void
run_forget (Request *request)
{
  carom_progress_forget_all (&request->error);
}

void
carom_progress_store_forget (GtkWindow *window, CaromStoredFunc stored, gpointer owner)
{
  enqueue ((Request){ run_forget, finish_storing, window, owner, .stored = stored });
  refresh_course ();
}
