/* How large the user wants text to be, for pictures, whose text no style sheet reaches. */

#pragma once

#include <gtk/gtk.h>

/* The desktop's font size times its text scale, as a multiple of the usual 11 points. It is at
 * least 1, since a picture's small print is as small as can be read. It is 1 in a presentation,
 * which has a size of its own. */
double carom_widget_get_text_scale (GtkWidget *widget);

/* Calls @changed with @widget whenever the desktop's font or text scale changes. */
void carom_widget_follow_text_scale (GtkWidget *widget, GCallback changed);
