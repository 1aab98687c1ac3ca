#include "core/base/text.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <glib/gi18n-lib.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define EXCERPT_CHARACTERS 40

static gboolean
refuse_size (GError **error)
{
  g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT, _ ("The file is over the limit of %d MiB"),
               CAROM_MAX_FILE_MIB);
  return FALSE;
}

/* Reads in blocks because a pipe has no size to check beforehand. */
GBytes *
carom_bytes_load (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  if (stream == NULL)
    return NULL;

  g_autoptr (GString) bytes = g_string_new (NULL);
  char block[64 * 1024];
  while (bytes->len <= (gsize) CAROM_MAX_FILE_MIB << 20)
    {
      const gssize n =
          g_input_stream_read (G_INPUT_STREAM (stream), block, sizeof block, NULL, error);
      if (n <= 0)
        return n == 0 ? g_string_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
      g_string_append_len (bytes, block, n);
    }

  refuse_size (error);
  return NULL;
}

gboolean
carom_text_check_size (const char *text, GError **error)
{
  return strlen (text) <= (gsize) CAROM_MAX_FILE_MIB << 20 || refuse_size (error);
}

/* Drops a byte-order mark and makes every line end "\n". */
static GString *
tidy (const char *data, gsize size)
{
  GString *text = g_string_new_len (data, (gssize) size);
  gsize length = 0;

  for (gsize i = g_str_has_prefix (text->str, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
       i < text->len; i++)
    if (text->str[i] != '\r')
      text->str[length++] = text->str[i];
    else if (text->str[i + 1] != '\n')
      text->str[length++] = '\n';
  return g_string_truncate (text, length);
}

guint
carom_text_count_lines (const char *start, const char *end)
{
  guint lines = 1;

  for (const char *c = start; c < end; c++)
    lines += *c == '\n';
  return lines;
}

char *
carom_text_decode (GBytes *bytes, GError **error)
{
  g_autoptr (GString) text = tidy (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  const char *end = NULL;

  if (g_utf8_validate_len (text->str, text->len, &end))
    return g_string_free (g_steal_pointer (&text), FALSE);

  carom_reject (error, _ ("Line %u is not UTF-8 text; if this is a text file, save it as UTF-8"),
                carom_text_count_lines (text->str, end));
  return NULL;
}

char *
carom_text_tidy (const char *text)
{
  g_autoptr (GString) lines = tidy (text, strlen (text));

  return g_utf8_make_valid (lines->str, -1);
}

char *
carom_text_load (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = carom_bytes_load (file, error);

  return bytes != NULL ? carom_text_decode (bytes, error) : NULL;
}

gboolean
carom_bytes_are_binary (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  return size > 0 && memchr (data, '\0', size) != NULL;
}

gboolean
carom_file_has_extension (GFile *file, const char *const *extensions)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  if (dot == NULL)
    return FALSE;

  g_autofree char *extension = g_ascii_strdown (dot + 1, -1);
  return g_strv_contains (extensions, extension);
}

char *
carom_text_plain_spaces (const char *text)
{
  if (g_str_is_ascii (text))
    return g_strstrip (g_strdup (text));

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    {
      const gunichar letter = g_utf8_get_char (c);

      g_string_append_unichar (plain, g_unichar_isspace (letter) ? ' ' : letter);
    }
  return g_strstrip (g_string_free (plain, FALSE));
}

gboolean
carom_text_to_int (const char *text, int min, int max, int *value, GError **error)
{
  g_autofree char *digits = carom_text_plain_spaces (text);
  gint64 number = 0;

  if (!g_ascii_string_to_signed (digits, 10, min, max, &number, NULL))
    {
      g_autofree char *excerpt = carom_text_excerpt (digits);
      return carom_reject (error, _ ("“%s” is not a whole number from %d to %d"), excerpt, min,
                           max);
    }

  *value = (int) number;
  return TRUE;
}

char *
carom_text_from_count (guint64 count)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%" G_GUINT64_FORMAT, count);
  for (gssize at = (gssize) text->len - 3; at > 0; at -= 3)
    /* Translators: what goes between groups of three digits, as in 327,120. */
    g_string_insert (text, at, C_ ("digit group separator", ","));
  return g_string_free (text, FALSE);
}

char *
carom_text_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *excerpt = g_string_new (NULL);
  const char *c = valid;

  /* A terminal would obey a control character, and a window would hide it. */
  for (int i = 0; *c != '\0' && i < EXCERPT_CHARACTERS; i++, c = g_utf8_next_char (c))
    {
      const gunichar letter = g_utf8_get_char (c);

      if (!g_unichar_iscntrl (letter))
        g_string_append_unichar (excerpt, letter);
      else
        g_string_append (excerpt, g_unichar_isspace (letter) ? " " : "\uFFFD");
    }
  return g_string_free (g_string_append (excerpt, *c != '\0' ? "…" : ""), FALSE);
}
