#include "app/files/event-export.h"

#include "app/dialogs.h"
#include "core/formats/trace.h"

#include <glib/gi18n.h>

typedef struct
{
  CaromSimulation *simulation;
  guint n_frames;
  GFile *file;
} Work;

static void
free_work (gpointer data)
{
  Work *work = data;

  g_object_unref (work->simulation);
  g_object_unref (work->file);
  g_free (work);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Work *work = data;
  GError *error = NULL;

  if (carom_trace_save (work->simulation, work->n_frames, work->file, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) dialog = data;
  GtkWindow *parent = gtk_window_get_transient_for (dialog);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  gtk_window_destroy (dialog);
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    carom_show_failure (parent, _ ("Could Not Export the Run"), error);
}

/* The thread needs a tape of its own, since the debugger's may grow. */
static CaromSimulation *
freeze (CaromSimulation *simulation, guint n_frames)
{
  const CaromTape *tape = carom_simulation_get_tape (simulation);

  if (tape == NULL)
    return g_object_ref (simulation);
  return CAROM_SIMULATION_GET_CLASS (simulation)
      ->copy_with_tape (simulation, carom_tape_copy_until (tape, n_frames));
}

void
carom_export_events (GtkWindow *parent, CaromDebugger *debugger, GFile *file)
{
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  const guint n_frames = carom_moment_get_last_whole_frame (cursor->moment);
  const Work work = { freeze (cursor->simulation, n_frames), n_frames, g_object_ref (file) };
  GtkWidget *dialog = adw_message_dialog_new (parent, _ ("Exporting the Run…"), NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_finished, g_object_ref (dialog));

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "cancel", _ ("_Cancel"));
  g_signal_connect_object (dialog, "response", G_CALLBACK (g_cancellable_cancel), cancellable,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  g_task_set_task_data (task, g_memdup2 (&work, sizeof work), free_work);
  g_task_run_in_thread (task, run);
}
