/* Where a pupil does one homework set, and saves the answers. */

#pragma once

#include "app/files/load.h"

#include <adwaita.h>

#define CAROM_TYPE_HOMEWORK_WINDOW (carom_homework_window_get_type ())
G_DECLARE_FINAL_TYPE (CaromHomeworkWindow, carom_homework_window, CAROM, HOMEWORK_WINDOW,
                      AdwApplicationWindow)

CaromHomeworkWindow *carom_homework_window_new (GtkApplication *application);

/* Goes on with the answers in @load, after asking about any that are unsaved. */
void carom_homework_window_take (CaromHomeworkWindow *self, CaromLoad *load);
