#include "app/busy-task.h"

#include "app/banner.h"
#include "ui/common/controls.h"

#include <glib/gi18n.h>

/* Also how long a task may take unseen. */
#define PULSE_MILLISECONDS 150

/* One that is cancelled lasts until its thread is done with it. */
typedef struct
{
  GtkWindow *window;
  char *text;
  const CaromJobKind *kind;
  gpointer work;

  CaromJob job;
  guint timer;
  GtkWidget *banner;
  GtkProgressBar *bar;
} Task;

/* Those that have neither finished nor been cancelled. */
static GSList *running;

static void
end (Task *task)
{
  running = g_slist_remove (running, task);
  g_signal_handlers_disconnect_by_data (task->window, task);
  carom_job_cancel (&task->job);
  g_source_remove (task->timer);
  g_clear_pointer (&task->banner, carom_banner_dismiss);
  g_application_unmark_busy (g_application_get_default ());
}

static gboolean
pulse (gpointer data)
{
  Task *task = data;
  const double fraction =
      task->kind->get_fraction != NULL ? task->kind->get_fraction (task->work) : 0;

  if (task->banner == NULL)
    {
      task->banner = carom_banner_float (task->window, task->text);
      task->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
      carom_set_accessible_name (task->bar, task->text);
      gtk_box_append (GTK_BOX (task->banner), GTK_WIDGET (task->bar));
      if (!task->kind->runs_to_end)
        carom_banner_add_button (task->banner, _ ("_Cancel"), G_CALLBACK (end), task);
    }

  if (fraction > 0)
    gtk_progress_bar_set_fraction (task->bar, fraction);
  else
    gtk_progress_bar_pulse (task->bar);
  return G_SOURCE_CONTINUE;
}

static void
run (gpointer data, GCancellable *cancellable)
{
  const Task *task = data;

  task->kind->run (task->work, cancellable);
}

static void
finish (gpointer owner, gpointer data)
{
  Task *task = data;

  end (task);
  task->kind->finish (owner, task->work);
}

static void
free_task (gpointer data)
{
  g_autofree Task *task = data;

  task->kind->free (task->work);
  g_free (task->text);
}

void
carom_busy_task_start (GtkWindow *window, const char *text, const CaromJobKind *kind,
                       gpointer owner, gpointer work)
{
  static const CaromJobKind task_kind = { run, finish, free_task };
  Task *task = g_new (Task, 1);

  *task = (Task){ window, g_strdup (text), kind, .work = work };
  task->timer = g_timeout_add (PULSE_MILLISECONDS, pulse, task);
  running = g_slist_prepend (running, task);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (end), task);

  g_application_mark_busy (g_application_get_default ());
  carom_job_start (&task->job, &task_kind, owner, task);
}

static Task *
find (const GtkWindow *window, const CaromJobKind *kind)
{
  for (const GSList *link = running; link != NULL; link = link->next)
    {
      Task *task = link->data;

      if (task->window == window && task->kind == kind)
        return task;
    }
  return NULL;
}

gboolean
carom_busy_task_is_running (GtkWindow *window, const CaromJobKind *kind)
{
  return find (window, kind) != NULL;
}

void
carom_busy_task_cancel (GtkWindow *window, const CaromJobKind *kind)
{
  Task *task = find (window, kind);

  if (task != NULL)
    end (task);
}
