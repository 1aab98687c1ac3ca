/* A job that the user is waiting for in a window. If it is not quick, a banner shows its progress
 * and offers to cancel it, if that can be done. The application is busy meanwhile. */

#pragma once

#include "core/base/job.h"

#include <gtk/gtk.h>

/* As carom_job_start(). It is cancelled when @window closes, so @owner may be anything that the
 * window owns. */
void carom_busy_task_start (GtkWindow *window, const char *text, const CaromJobKind *kind,
                            gpointer owner, gpointer work);

gboolean carom_busy_task_is_running (GtkWindow *window, const CaromJobKind *kind);
/* Does nothing if the window has no task of this kind. */
void carom_busy_task_cancel (GtkWindow *window, const CaromJobKind *kind);
