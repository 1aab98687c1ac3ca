/* Turns a window black, so that a class looks at its teacher. */

#pragma once

#include <gtk/gtk.h>

/* The next key or click brings the window back, and does nothing else. */
void carom_blank_screen (GtkWindow *window);
