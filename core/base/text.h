/* Loads text files, and reads and writes the numbers and words in users' text. */

#pragma once

#include <gio/gio.h>

/* The whole of a file that is within the limit. Here and below, errors give the cause but not the
 * file's name, which the caller shows. */
GBytes *carom_bytes_load (GFile *file, GError **error);

/* Whether a file with this text would be within the limit. */
gboolean carom_text_check_size (const char *text, GError **error);

/* Whether there is a zero byte, which no UTF-8 text has. */
gboolean carom_bytes_are_binary (GBytes *bytes);

/* UTF-8 text, without a byte-order mark and with every line end as "\n". */
char *carom_text_decode (GBytes *bytes, GError **error);
char *carom_text_load (GFile *file, GError **error);

/* The same for text in which only ASCII matters: what is not UTF-8 is replaced, not refused. */
char *carom_text_tidy (const char *text);

/* @extensions are in lower case, without the dot, and end with NULL. The file's may be in any. */
gboolean carom_file_has_extension (GFile *file, const char *const *extensions);

/* Without spaces at its ends, and with plain ones for the no-break spaces of pasted text. */
char *carom_text_plain_spaces (const char *text);

/* A whole number from @min to @max, with any spaces around it. */
gboolean carom_text_to_int (const char *text, int min, int max, int *value, GError **error);

/* With its digits in groups, as in "327,120". */
char *carom_text_from_count (guint64 count);

/* The start of @text, short enough to quote in a one-line message. */
char *carom_text_excerpt (const char *text);

/* The number, from 1, of the line that @end is on. */
guint carom_text_count_lines (const char *start, const char *end);
