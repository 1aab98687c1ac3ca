/* The main window. It shows either a scene or a lesson, which is its document. */

#pragma once

#include "app/files/document.h"
#include "app/pages.h"

#define CAROM_TYPE_WINDOW (carom_window_get_type ())
G_DECLARE_FINAL_TYPE (CaromWindow, carom_window, CAROM, WINDOW, AdwApplicationWindow)

/* It starts with the six balls. */
CaromWindow *carom_window_new (GtkApplication *application);

CaromDocument *carom_window_get_document (CaromWindow *self);
CaromMode *carom_window_get_mode (CaromWindow *self);
CaromPages *carom_window_get_pages (CaromWindow *self);

/* Whether it has no lesson, and no scene of the user's. */
gboolean carom_window_is_unused (CaromWindow *self);

/* Opens a scene or a lesson, or brings a maze or a table into the scene that is showing. */
void carom_window_take (CaromWindow *self, CaromLoad *load);
