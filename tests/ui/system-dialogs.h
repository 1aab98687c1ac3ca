/* Stands in for GTK's file chooser and print dialog, which cannot run in lockstep. The chooser
 * waits unseen for its answer, and printing is cancelled at once. */

#pragma once

#include <gtk/gtk.h>

/* The chooser that Carom has opened, or NULL. */
GtkFileChooser *get_waiting_chooser (void);

/* Chooses @file in it, or cancels it if that is NULL. */
void answer_waiting_chooser (GFile *file);
