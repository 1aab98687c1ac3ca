/* gdk-pixbuf makes what it can of half a PNG or JPEG, and reports success. Its count of rows is no
 * help, since an interlaced picture has them all early on. So the end mark is looked for here. */

#include "core/formats/image-private.h"

#define PNG_SIGNATURE "\x89PNG\r\n\x1A\n"
#define PNG_CHUNK_OVERHEAD 12

#define JPEG_SIGNATURE "\xFF\xD8"
#define JPEG_MARKER 0xFF
#define JPEG_END 0xD9

static guint64
read_big_endian (const guint8 *data, guint size)
{
  guint64 number = 0;

  for (guint i = 0; i < size; i++)
    number = number << 8 | data[i];
  return number;
}

/* A chunk is its length, its type, its data and a checksum. */
static gboolean
png_has_ending (const guint8 *data, gsize size)
{
  for (guint64 at = strlen (PNG_SIGNATURE); at + PNG_CHUNK_OVERHEAD <= size;
       at += PNG_CHUNK_OVERHEAD + read_big_endian (data + at, 4))
    if (memcmp (data + at + 4, "IEND", 4) == 0)
      return TRUE;
  return FALSE;
}

/* The others are stuffing, fill, restarts and the start of the picture. */
static gboolean
jpeg_marker_has_length (guint8 code)
{
  return code >= 0xC0 && code != JPEG_MARKER && (code < 0xD0 || code > JPEG_END);
}

/* Segments are skipped whole, because a thumbnail inside one has an end mark of its own. */
static gboolean
jpeg_has_ending (const guint8 *data, gsize size)
{
  for (gsize at = 0; at + 2 <= size; at++)
    if (data[at] == JPEG_MARKER)
      {
        if (data[at + 1] == JPEG_END)
          return TRUE;
        if (jpeg_marker_has_length (data[at + 1]) && at + 4 <= size)
          at += 1 + read_big_endian (data + at + 2, 2);
      }
  return FALSE;
}

static gboolean
starts_with (const guint8 *data, gsize size, const char *signature)
{
  return size >= strlen (signature) && memcmp (data, signature, strlen (signature)) == 0;
}

gboolean
carom_image_lacks_ending (GBytes *bytes)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return (starts_with (data, size, PNG_SIGNATURE) && !png_has_ending (data, size)) ||
         (starts_with (data, size, JPEG_SIGNATURE) && !jpeg_has_ending (data, size));
}
