/* Runs slow work on a thread, and hands its result to the main loop. Starting a job again calls off
 * its earlier work. */

#pragma once

#include <gio/gio.h>

/* Start with it zeroed. */
typedef struct
{
  GCancellable *cancellable; /* NULL while there is no work. */
} CaromJob;

typedef struct
{
  /* On the thread. It leaves its result in @work. */
  void (*run) (gpointer work, GCancellable *cancellable);
  /* On the main loop, unless the job was cancelled or started anew. */
  void (*finish) (gpointer owner, gpointer work);
  GDestroyNotify free;
  /* On the main loop while it runs: how much is done, or 0 if that is unknown. May be NULL. */
  double (*get_fraction) (gconstpointer work);
  /* Cancelling would not undo it, so the user must not be offered that. */
  gboolean runs_to_end;
} CaromJobKind;

/* Takes @work, and cancels any earlier work. The owner must cancel its job before it goes. */
void carom_job_start (CaromJob *job, const CaromJobKind *kind, gpointer owner, gpointer work);
void carom_job_cancel (CaromJob *job);

static inline gboolean
carom_job_is_running (const CaromJob *job)
{
  return job->cancellable != NULL;
}
