/* A keyboard and a mouse that are far quicker than xdotool, and do not wait for what follows. */

#pragma once

#include <gtk/gtk.h>

/* To a place in @widget, given as fractions of its width and height. */
void hands_point (GtkWidget *widget, double across, double down);
void hands_set_button (guint button, gboolean is_down);
void hands_click (guint button);

/* There is no window manager to give a new window the keyboard. */
void hands_focus (GtkWindow *window);
void hands_set_key (guint keyval, gboolean is_down);

/* The X server repeats a held key by its own clock. */
void hands_stop_key_repeat (void);

/* As in "<Control>z". */
void hands_press (const char *accelerator);
