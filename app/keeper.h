/* Keeps a draft of one piece of unsaved work, until that is saved or its window closes. */

#pragma once

#include "app/draft.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_KEEPER (carom_keeper_get_type ())
G_DECLARE_FINAL_TYPE (CaromKeeper, carom_keeper, CAROM, KEEPER, GObject)

/* Fills in @work, which takes what it is given, unless there is nothing unsaved. */
typedef void (*CaromDescribeFunc) (gpointer owner, CaromWork *work);

/* @window owns @owner, which is never asked once the window has closed. */
CaromKeeper *carom_keeper_new (GtkWindow *window, CaromDescribeFunc describe, gpointer owner);

/* Says that the work may have changed. The draft follows within about a second. */
void carom_keeper_touch (CaromKeeper *self);

/* Says that the work has been saved or given up. */
void carom_keeper_forget (CaromKeeper *self);

/* Goes on with the draft that the work was recovered from. */
void carom_keeper_adopt (CaromKeeper *self, CaromDraft *draft);
