/* Reads a GKeyFile that a person may have edited. Errors name the group and the key, and a key
 * that nobody reads is an error too, since it is most likely a misspelling. */

#pragma once

#include <glib.h>

/* Whether a reader would take so many lines, which a writer must know too. */
gboolean carom_key_text_check_length (const char *text, GError **error);

typedef struct _CaromKeyReader CaromKeyReader;

CaromKeyReader *carom_key_reader_new (const char *text, GError **error);
void carom_key_reader_free (CaromKeyReader *reader);

gboolean carom_key_reader_has_group (CaromKeyReader *reader, const char *group);
gboolean carom_key_reader_has_key (CaromKeyReader *reader, const char *group, const char *key);

GStrv carom_key_reader_get_groups (CaromKeyReader *reader);

/* In the file's order. Empty for a group that is absent. */
GStrv carom_key_reader_get_keys (CaromKeyReader *reader, const char *group);

/* Without spaces around it. Fails if the key is absent. */
char *carom_key_reader_get_string (CaromKeyReader *reader, const char *group, const char *key,
                                   GError **error);
/* The same with its spaces and line ends. */
char *carom_key_reader_get_verbatim (CaromKeyReader *reader, const char *group, const char *key,
                                     GError **error);

/* These leave @value alone if the key is absent. */
gboolean carom_key_reader_get_int (CaromKeyReader *reader, const char *group, const char *key,
                                   int min, int max, int *value, GError **error);
gboolean carom_key_reader_get_boolean (CaromKeyReader *reader, const char *group, const char *key,
                                       gboolean *value, GError **error);

/* Fails on the first key that was not read, or that the file gives twice. */
gboolean carom_key_reader_finish (CaromKeyReader *reader, GError **error);

/* Puts "[group] key: " before the error's message, and returns FALSE. */
gboolean carom_key_blame (GError **error, const char *group, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromKeyReader, carom_key_reader_free)
