#pragma once

#include <gtk/gtk.h>

/* Lets files be dropped on any of the application's windows. The window takes the first if it can,
 * and the others open as they would from the command line. */
void carom_accept_drops (GtkWindow *window);
