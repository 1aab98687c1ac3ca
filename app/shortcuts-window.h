/* The Keyboard Shortcuts window, made from the list of keys. */

#pragma once

#include <gtk/gtk.h>

void carom_shortcuts_window_present (GtkWindow *parent);
