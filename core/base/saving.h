/* A file is replaced whole or not at all. Errors name the file. */

#pragma once

#include <gio/gio.h>

gboolean carom_bytes_save (GFile *file, const char *data, gsize size, GError **error);
gboolean carom_text_save (GFile *file, const char *text, GError **error);
