/* Works round specks that changed text leaves behind in newer GTKs' software renderer. */

#pragma once

#include <gtk/gtk.h>

/* Call it before @window is shown. */
void carom_prevent_text_specks (GtkWindow *window);
