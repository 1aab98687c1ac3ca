#pragma once

#include <gio/gio.h>

/* Replaces the file whole or not at all, and keeps its permissions. A symbolic link is followed.
 * Errors may not give the file's name. */
gboolean carom_text_save (GFile *file, const char *text, GError **error);
