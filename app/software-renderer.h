/* When Carom has GTK draw with cairo and not OpenGL, and what it then works round. */

#pragma once

#include <gtk/gtk.h>

/* Saves loading a graphics driver where there is plainly no card, or cairo has been asked for. It
 * sets environment variables, so call it before any thread starts. */
void carom_leave_out_unused_gl (void);

/* For a card that has no driver, OpenGL is emulated, which is many times slower than cairo. Call
 * this before any window is shown. GSK_RENDERER overrides it. */
void carom_avoid_emulated_graphics (GdkDisplay *display);

/* Otherwise letters lose their tops, or leave specks behind. Call this before @window is shown. */
void carom_keep_text_on_pixels (GtkWindow *window);
