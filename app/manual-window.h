/* The manual, which is built in, so that it needs neither a network nor a browser. */

#pragma once

#include <adwaita.h>

#define CAROM_TYPE_MANUAL_WINDOW (carom_manual_window_get_type ())
G_DECLARE_FINAL_TYPE (CaromManualWindow, carom_manual_window, CAROM, MANUAL_WINDOW,
                      AdwApplicationWindow)

/* Brings the application's one manual to the front, or opens it. */
void carom_manual_window_present (GtkApplication *application);
