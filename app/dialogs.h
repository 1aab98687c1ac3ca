#pragma once

#include <adwaita.h>

void carom_show_failure (GtkWindow *parent, const char *heading, const GError *error);

/* Shows a dialog whose response is "save", "discard" or "cancel". */
AdwMessageDialog *carom_ask_about_changes (GtkWindow *parent, const char *title);

/* A file's name, fit to show. */
char *carom_file_dup_title (GFile *file);
