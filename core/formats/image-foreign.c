/* Names a file that is neither a picture nor text that Carom reads. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/image-private.h"
#include "core/system/system.h"

#include <glib/gi18n-lib.h>

/* The system's database calls this plain text. */
static gboolean
is_utf16 (const guint8 *data, gsize size)
{
  return size >= 2 && (memcmp (data, "\xFF\xFE", 2) == 0 || memcmp (data, "\xFE\xFF", 2) == 0);
}

/* The contents are believed before the name, which only refines them: a Word file is also a zip. */
static char *
guess_type (GFile *file, GBytes *bytes)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *by_contents = carom_system_guess_type (NULL, bytes);
  g_autofree char *by_name = carom_system_guess_type (name, bytes);
  g_autofree char *mime_type = carom_system_dup_mime_type (by_contents);

  /* Text is for the grid's reader to judge. Tiled's maps are XML. */
  if (g_bytes_get_size (bytes) == 0 ||
      (mime_type != NULL &&
       (g_str_has_prefix (mime_type, "text/") || g_str_equal (mime_type, "application/xml"))))
    return NULL;
  if (g_content_type_is_unknown (by_contents))
    return carom_bytes_are_binary (bytes) ? g_steal_pointer (&by_name) : NULL;
  return g_content_type_is_a (by_name, by_contents) ? g_steal_pointer (&by_name)
                                                    : g_steal_pointer (&by_contents);
}

gboolean
carom_file_check_not_foreign (GFile *file, GBytes *bytes, GError **error)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (is_utf16 (data, size))
    return carom_reject (error, _ ("This is UTF-16 text; save it as UTF-8"));

  g_autofree char *type = guess_type (file, bytes);
  if (type == NULL || g_content_type_is_unknown (type) || carom_pixbuf_reads_type (type))
    return TRUE;

  g_autofree char *description = carom_system_describe_type (type);
  return carom_reject (
      error,
      /* Translators: %s is such as "PDF document" or "HEIF image". */
      _ ("Carom cannot read this kind of file (%s); save the maze as PNG, JPEG or plain text"),
      description);
}
