/* A strip under a window's header bar, for news that should not stop the user as a dialog does. */

#pragma once

#include <adwaita.h>

/* Shows @text, which is not markup. @window's content is a box that starts with its header bar. */
GtkWidget *carom_banner_show (GtkWindow *window, const char *text);
/* For a passing one. In a window whose picture is in a GtkOverlay, it covers that and moves
 * nothing. */
GtkWidget *carom_banner_float (GtkWindow *window, const char *text);

/* @clicked is given @data first. */
GtkWidget *carom_banner_add_button (GtkWidget *banner, const char *label, GCallback clicked,
                                    gpointer data);

void carom_banner_dismiss (GtkWidget *banner);
