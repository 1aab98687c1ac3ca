/* Which widgets show, by their style classes and their window's.
 *
 *   Widget      Is hidden
 *   on-stage    unless the window is "presenting"
 *   off-stage   while it is "presenting"
 *   prop        while it is "presenting", unless it is also "hands-on"
 *   prompt      while it is "asking" a lesson's own question
 *   spare       while it is "cramped" by a lesson's strip
 */

#pragma once

#include <gtk/gtk.h>

/* Brings a tree of widgets into line with its window's style classes and text size. */
void carom_staging_apply (GtkWidget *tree);

/* The least size of text in a picture, in pixels. 0 outside a presentation. */
double carom_staging_get_least_text (GtkWidget *widget);
