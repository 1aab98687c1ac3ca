/* Reads and writes the user's progress on a thread. Requests from all windows are carried out in
 * the order that they were made, and Carom does not quit before the last. A callback is dropped if
 * its window, which may be NULL, has closed. */

#pragma once

#include "app/files/load.h"

/* Gives @load the progress in its lesson. */
void carom_progress_store_fetch (GtkWindow *window, CaromLoad *load, CaromLoadFunc fetched,
                                 gpointer owner);

/* A failure is only logged, since a home that cannot be written must not stop a class. */
void carom_progress_store_note_step (const char *key, guint step, gboolean is_done);

/* @error is NULL if it worked. */
typedef void (*CaromStoredFunc) (gpointer owner, const GError *error);

/* Takes what is in @work. @owner is an object, which is kept alive meanwhile. */
void carom_progress_store_keep_work (GtkWindow *window, const char *key, guint step,
                                     CaromStepWork work, CaromStoredFunc stored, gpointer owner);
void carom_progress_store_forget (GtkWindow *window, CaromStoredFunc stored, gpointer owner);

/* @course holds a CaromCourseEntry for each lesson. */
typedef void (*CaromCourseFunc) (gpointer owner, const GArray *course);

void carom_progress_store_list_course (GtkWindow *window, CaromCourseFunc listed, gpointer owner);
