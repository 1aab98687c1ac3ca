/* How widgets dress for a presentation, during which their window has the style class "presenting".
 * Those of the class "off-stage" are hidden then, and those of "on-stage" are shown only then. */

#pragma once

#include <gtk/gtk.h>

/* Brings a tree of widgets into line with its window's style classes and text size. */
void carom_staging_apply (GtkWidget *tree);

/* The least size of text in a picture, in pixels. 0 outside a presentation. */
double carom_staging_get_least_text (GtkWidget *widget);
