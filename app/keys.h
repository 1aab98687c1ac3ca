#pragma once

#include <gtk/gtk.h>

/* Gives a window its single-key shortcuts, and undo. They work wherever the focus is, except in a
 * text field.
 */
void carom_add_plain_keys (GtkWindow *window);
