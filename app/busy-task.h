/* Work on a thread that a window is waiting for. If it is not quick, a banner shows that it is
 * under way and offers to cancel it. The application is busy meanwhile. */

#pragma once

#include "core/base/job.h"

#include <gtk/gtk.h>

/* As carom_job_start(). It is cancelled by @window's next errand, and when @window closes, so
 * @owner may be anything that the window owns. */
void carom_busy_task_start (GtkWindow *window, const char *text, const CaromJobKind *kind,
                            gpointer owner, gpointer work);
