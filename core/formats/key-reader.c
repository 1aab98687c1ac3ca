#include "core/formats/key-reader.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <glib/gi18n-lib.h>

struct _CaromKeyReader
{
  GKeyFile *file;
  GHashTable *read_keys; /* Of "group]key", as "]" cannot be in a group's name. */
};

/* Whether the lines from @start to @end are sound, given that those before them are. */
static gboolean
are_sound (const char *text, gsize start, gsize end, gboolean *is_in_group)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GString) lines = g_string_new (*is_in_group ? "[Group]\n" : "");

  g_string_append_len (lines, text + start, (gssize) (end - start));
  if (!g_key_file_load_from_data (file, lines->str, lines->len, G_KEY_FILE_NONE, NULL))
    return FALSE;

  g_autofree char *group = g_key_file_get_start_group (file);
  *is_in_group = group != NULL;
  return TRUE;
}

/* GKeyFile does not say where it stopped, so halve the lines in doubt until one is left. */
static void
reject_first_bad_line (const char *text, GError **error)
{
  gboolean is_in_group = FALSE;
  gsize good = 0;
  gsize bad = strlen (text);

  while (good + strcspn (text + good, "\n") + 1 < bad)
    {
      gsize middle = good + (bad - good) / 2;

      while (middle > good && text[middle - 1] != '\n')
        middle--;
      if (middle == good)
        middle += strcspn (text + good, "\n") + 1;

      if (are_sound (text, good, middle, &is_in_group))
        good = middle;
      else
        bad = middle;
    }

  g_autofree char *line = g_strndup (text + good, strcspn (text + good, "\n"));
  g_autofree char *excerpt = carom_text_excerpt (line);
  carom_reject (error, _ ("Line %u: “%s” is not a [Group], a Key=value under one, or a # comment"),
                carom_text_count_lines (text, text + good), excerpt);
}

gboolean
carom_key_text_check_length (const char *text, GError **error)
{
  const guint n_lines =
      carom_text_count_lines (text, text + strlen (text)) - g_str_has_suffix (text, "\n");

  if (n_lines <= CAROM_MAX_KEY_FILE_LINES)
    return TRUE;

  g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT, _ ("The file is over the limit of %d lines"),
               CAROM_MAX_KEY_FILE_LINES);
  return FALSE;
}

CaromKeyReader *
carom_key_reader_new (const char *text, GError **error)
{
  if (!carom_key_text_check_length (text, error))
    return NULL;

  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (!g_key_file_load_from_data (file, text, (gsize) -1, G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
    {
      reject_first_bad_line (text, error);
      return NULL;
    }

  CaromKeyReader *reader = g_new0 (CaromKeyReader, 1);
  reader->file = g_steal_pointer (&file);
  reader->read_keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return reader;
}

void
carom_key_reader_free (CaromKeyReader *reader)
{
  g_key_file_unref (reader->file);
  g_hash_table_unref (reader->read_keys);
  g_free (reader);
}

gboolean
carom_key_blame (GError **error, const char *group, const char *key)
{
  g_autofree char *excerpt = carom_text_excerpt (key);

  g_prefix_error (error, "[%s] %s: ", group, excerpt);
  return FALSE;
}

gboolean
carom_key_reader_has_group (CaromKeyReader *reader, const char *group)
{
  return g_key_file_has_group (reader->file, group);
}

gboolean
carom_key_reader_has_key (CaromKeyReader *reader, const char *group, const char *key)
{
  return g_key_file_has_key (reader->file, group, key, NULL);
}

GStrv
carom_key_reader_get_groups (CaromKeyReader *reader)
{
  return g_key_file_get_groups (reader->file, NULL);
}

GStrv
carom_key_reader_get_keys (CaromKeyReader *reader, const char *group)
{
  GStrv keys = g_key_file_get_keys (reader->file, group, NULL, NULL);

  return keys != NULL ? keys : g_new0 (char *, 1);
}

/* GLib 2.74 finds these too, but logs a warning if a value such as "C:\mazes\" has two. */
static gboolean
has_stray_backslash (const char *raw)
{
  for (const char *at = strchr (raw, '\\'); at != NULL; at = strchr (at + 2, '\\'))
    if (at[1] == '\0' || strchr ("\\nrst", at[1]) == NULL)
      return TRUE;
  return FALSE;
}

char *
carom_key_reader_get_verbatim (CaromKeyReader *reader, const char *group, const char *key,
                               GError **error)
{
  g_autofree char *raw = g_key_file_get_value (reader->file, group, key, NULL);

  if (raw == NULL || has_stray_backslash (raw))
    {
      if (raw != NULL)
        carom_reject (error, _ ("A backslash must be written twice"));
      else
        carom_reject (error, _ ("This key is missing"));
      carom_key_blame (error, group, key);
      return NULL;
    }

  char *value = g_key_file_get_string (reader->file, group, key, error);

  g_hash_table_add (reader->read_keys, g_strconcat (group, "]", key, NULL));
  return value;
}

char *
carom_key_reader_get_string (CaromKeyReader *reader, const char *group, const char *key,
                             GError **error)
{
  char *value = carom_key_reader_get_verbatim (reader, group, key, error);

  return value != NULL ? g_strstrip (value) : NULL;
}

gboolean
carom_key_reader_get_int (CaromKeyReader *reader, const char *group, const char *key, int min,
                          int max, int *value, GError **error)
{
  if (!carom_key_reader_has_key (reader, group, key))
    return TRUE;

  g_autofree char *text = carom_key_reader_get_string (reader, group, key, error);
  return text != NULL &&
         (carom_text_to_int (text, min, max, value, error) || carom_key_blame (error, group, key));
}

gboolean
carom_key_reader_get_boolean (CaromKeyReader *reader, const char *group, const char *key,
                              gboolean *value, GError **error)
{
  if (!carom_key_reader_has_key (reader, group, key))
    return TRUE;

  g_autofree char *text = carom_key_reader_get_string (reader, group, key, error);
  if (text == NULL)
    return FALSE;

  *value = g_ascii_strcasecmp (text, "true") == 0;
  if (*value || g_ascii_strcasecmp (text, "false") == 0)
    return TRUE;

  g_autofree char *excerpt = carom_text_excerpt (text);
  carom_reject (error, _ ("“%s” is neither “true” nor “false”"), excerpt);
  return carom_key_blame (error, group, key);
}

static gboolean
finish_group (CaromKeyReader *reader, const char *group, GError **error)
{
  g_auto (GStrv) keys = carom_key_reader_get_keys (reader, group);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *path = g_strconcat (group, "]", *key, NULL);

      if (!g_hash_table_add (seen, *key))
        carom_reject (error, _ ("This key is given twice"));
      else if (!g_hash_table_contains (reader->read_keys, path))
        carom_reject (error,
                      _ ("There is no such key or group; check the spelling and the numbering"));
      else
        continue;
      return carom_key_blame (error, group, *key);
    }
  return TRUE;
}

gboolean
carom_key_reader_finish (CaromKeyReader *reader, GError **error)
{
  g_auto (GStrv) groups = g_key_file_get_groups (reader->file, NULL);

  for (char **group = groups; *group != NULL; group++)
    if (!finish_group (reader, *group, error))
      return FALSE;
  return TRUE;
}
