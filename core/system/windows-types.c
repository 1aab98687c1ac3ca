/* On Windows, a content type is an extension, and GIO knows only what the registry says of it. */

#include "core/system/system.h"

#define UNREGISTERED "application/x-ext-"

static const struct
{
  const char *type;
  const char *mime_type;
  const char *start; /* A pattern for the first bytes. */
} known[] = {
  { ".bmp", "image/bmp", "BM....\\x00\\x00" },
  { ".gif", "image/gif", "GIF8[79]a" },
  { ".heic", "image/heif", "....ftyp(hei[cx]|mif1)" },
  { ".html", "text/html" },
  { ".ico", "image/x-icon", "\\x00\\x00\\x01\\x00[^\\x00]\\x00" },
  { ".jpg", "image/jpeg", "\\xff\\xd8\\xff" },
  { ".pdf", "application/pdf", "%PDF-" },
  { ".png", "image/png", "\\x89PNG" },
  { ".pnm", "image/x-portable-anymap", "P[1-6]\\s+[#0-9]" },
  { ".rtf", "application/rtf", "\\{\\\\rtf" },
  { ".tif", "image/tiff", "II\\*\\x00|MM\\x00\\*" },
  { ".txt", "text/plain" },
  { ".webp", "image/webp", "RIFF....WEBP" },
};

static gboolean
starts_like (const guchar *data, gsize size, guint index)
{
  static GRegex *starts[G_N_ELEMENTS (known)];

  if (g_once_init_enter (&starts[index]))
    g_once_init_leave (
        &starts[index],
        g_regex_new (known[index].start, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_ANCHORED, 0, NULL));
  return g_regex_match_full (starts[index], (const char *) data, (gssize) size, 0, 0, NULL, NULL);
}

char *
carom_system_guess_type (const char *name, GBytes *bytes)
{
  gsize size = 0;
  const guchar *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  for (guint i = 0; i < G_N_ELEMENTS (known) && size > 0; i++)
    if (known[i].start != NULL && starts_like (data, size, i))
      return g_strdup (known[i].type);

  g_autofree char *by_name = g_content_type_guess (name, data, size, NULL);
  g_autofree char *by_contents = g_content_type_guess (NULL, data, size, NULL);
  g_autofree char *mime_type = carom_system_dup_mime_type (by_name);

  /* Text is text, whatever extension somebody has made up for it. */
  if (g_str_has_prefix (mime_type, UNREGISTERED) && !g_content_type_is_unknown (by_contents))
    return g_steal_pointer (&by_contents);
  return g_steal_pointer (&by_name);
}

char *
carom_system_dup_mime_type (const char *type)
{
  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    if (g_ascii_strcasecmp (type, known[i].type) == 0)
      return g_strdup (known[i].mime_type);
  return g_content_type_get_mime_type (type);
}

/* Such as "PDF". The registry would give the name of whichever browser opens it. */
char *
carom_system_describe_type (const char *type)
{
  return g_ascii_strup (type + (*type == '.'), -1);
}
