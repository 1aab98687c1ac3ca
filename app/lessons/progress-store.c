#include "app/lessons/progress-store.h"

#include "core/base/job.h"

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
  GArray *course;
  CaromCourseFunc listed;
  GError *error;
};

static GQueue waiting;
static CaromJob job;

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
  g_clear_pointer (&request->course, g_array_unref);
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
run_listing (Request *request)
{
  request->course = carom_progress_load_course ();
}

static void
finish_listing (Request *request)
{
  request->listed (request->owner, request->course);
}

void
carom_progress_store_list_course (GtkWindow *window, CaromCourseFunc listed, gpointer owner)
{
  enqueue ((Request){ run_listing, finish_listing, window, owner, .listed = listed });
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
}
