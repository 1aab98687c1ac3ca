/* Where a teacher marks a folder or a zip of answers, and takes away the marks and the slips. */

#pragma once

#include <adwaita.h>

#define CAROM_TYPE_MARKS_WINDOW (carom_marks_window_get_type ())
G_DECLARE_FINAL_TYPE (CaromMarksWindow, carom_marks_window, CAROM, MARKS_WINDOW,
                      AdwApplicationWindow)

CaromMarksWindow *carom_marks_window_new (GtkApplication *application);
void carom_marks_window_open (CaromMarksWindow *self, GFile *source);
