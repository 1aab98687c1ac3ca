#include "core/base/job.h"

typedef struct
{
  CaromJob *job;
  const CaromJobKind *kind;
  gpointer owner;
  gpointer work;
} Order;

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;

  order->kind->run (order->work, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Order *order = data;

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      g_clear_object (&order->job->cancellable);
      order->kind->finish (order->owner, order->work);
    }
  order->kind->free (order->work);
}

void
carom_job_start (CaromJob *job, const CaromJobKind *kind, gpointer owner, gpointer work)
{
  Order *order = g_new (Order, 1);

  *order = (Order){ job, kind, owner, work };
  carom_job_cancel (job);
  job->cancellable = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, job->cancellable, finish, order);
  g_task_set_task_data (task, order, NULL);
  g_task_run_in_thread (task, run);
}

void
carom_job_cancel (CaromJob *job)
{
  g_cancellable_cancel (job->cancellable);
  g_clear_object (&job->cancellable);
}
