/* Keeps a recovery file for one piece of unsaved work, until that is saved or its window closes. */

#pragma once

#include "app/files/recovery-file.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_AUTOSAVE (carom_autosave_get_type ())
G_DECLARE_FINAL_TYPE (CaromAutosave, carom_autosave, CAROM, AUTOSAVE, GObject)

/* Fills in @work, which takes what it is given. */
typedef void (*CaromDescribeFunc) (gpointer owner, CaromWork *work);

/* @window owns @owner, which is never asked once the window has closed. */
CaromAutosave *carom_autosave_new (GtkWindow *window, CaromDescribeFunc describe, gpointer owner);

/* Says that the work may have changed. The copy follows within about a second. */
void carom_autosave_touch (CaromAutosave *self);

/* Says that the work has been saved or given up. */
void carom_autosave_forget (CaromAutosave *self);

/* Goes on with the copy that the work was recovered from. */
void carom_autosave_adopt (CaromAutosave *self, CaromRecoveryFile *copy);
