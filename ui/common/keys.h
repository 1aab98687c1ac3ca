/* Makes the keys of key-list.h work. Under a layout without Latin letters, such as Russian, a key
 * acts as the Latin one in its place. */

#pragma once

#include <gtk/gtk.h>

/* Gives the application the keys that work anywhere, so that its menus show them. */
void carom_application_add_keys (GtkApplication *application);
/* Gives one of its windows the rest. */
void carom_window_add_keys (GtkWindow *window);

/* The name of the pad's button that a key holds, such as "fire", or NULL. */
const char *carom_key_find_button (guint keyval, guint keycode);

/* For an entry that takes the focus unasked: until something is typed in it, the space, the comma
 * and the full stop still play and step. */
void carom_keys_share_while_empty (GtkEditable *entry, gboolean shares);
