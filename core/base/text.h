/* Reading what users save and type. */

#pragma once

#include <gio/gio.h>

/* The whole of a UTF-8 file, without a byte-order mark and with every line end as "\n".
 * Errors give the cause but not the file's name, which the caller shows. */
char *carom_text_load (GFile *file, GError **error);

/* A whole number from @min to @max, with any spaces around it. */
gboolean carom_text_to_int (const char *text, int min, int max, int *value, GError **error);

/* With its digits in groups, as in "327,120". */
char *carom_text_from_count (guint64 count);

/* The start of @text, short enough to quote in a one-line message. */
char *carom_text_excerpt (const char *text);

/* The number, from 1, of the line that @end is on. */
guint carom_text_count_lines (const char *start, const char *end);
