#pragma once

#include <adwaita.h>

void carom_show_failure (GtkWindow *parent, const char *heading, const GError *error);

/* Shows a dialog whose response is "save", "discard" or "cancel". */
AdwMessageDialog *carom_ask_about_changes (GtkWindow *parent, const char *title);

/* A chooser that starts at @current, or with no such file offers to save under @title. */
GtkNativeDialog *carom_scene_chooser_new (GtkWindow *parent, GtkFileChooserAction action,
                                          GFile *current, const char *title);
