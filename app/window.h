#pragma once

#include "app/files/document.h"
#include "app/lessons/lessons.h"

#define CAROM_TYPE_WINDOW (carom_window_get_type ())
G_DECLARE_FINAL_TYPE (CaromWindow, carom_window, CAROM, WINDOW, AdwApplicationWindow)

CaromWindow *carom_window_new (GtkApplication *application);
CaromDocument *carom_window_get_document (CaromWindow *self);
CaromLessons *carom_window_get_lessons (CaromWindow *self);

/* Whether it has no lesson, and no scene of the user's. */
gboolean carom_window_is_unused (CaromWindow *self);

/* Opens a scene or a lesson, or brings a maze or a table into the one that is open. It
 * returns before the file is read. */
void carom_window_open (CaromWindow *self, GFile *file);
