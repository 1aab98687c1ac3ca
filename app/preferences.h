/* The settings that belong to the application and its window, and not to one control. */

#pragma once

#include "ui/common/mode.h"

#include <gtk/gtk.h>

/* Tells GLib where the schema is, whether @program is in a build tree or installed. Call it before
 * any thread starts. */
void carom_preferences_locate (const char *program);

/* Applies the remembered style, and adds the action "color-scheme". */
void carom_preferences_apply (GtkApplication *application);

/* The style is light until every hold has been released. */
void carom_preferences_hold_light (void);
void carom_preferences_release_light (void);

/* Gives @window the remembered size, and remembers the one that it closes with. */
void carom_preferences_size_window (GtkWindow *window, CaromMode *mode);
