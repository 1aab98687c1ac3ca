/* PNG, and whatever else gdk-pixbuf loads. */

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/image-private.h"
#include "core/system/system.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

#define BLOCK_SIZE 4096

/* Their loaders report each row as it comes, but do not mind if some never do. */
static const char *const formats_read_by_rows[] = { "bmp", "ico", "pnm", NULL };

/* They leave their pixels untouched until the data comes, so it is enough to stop feeding them. */
static const char *const formats_that_warn_if_stopped[] = { "pnm", "tga", NULL };

typedef struct
{
  const char *format;
  int width, height;
  gint64 n_rows_read;
} Progress;

static gboolean
format_has_type (GdkPixbufFormat *format, const char *mime_type)
{
  g_auto (GStrv) types = gdk_pixbuf_format_get_mime_types (format);

  return mime_type != NULL && g_strv_contains ((const char *const *) types, mime_type);
}

static gboolean
format_suits_name (GdkPixbufFormat *format, GFile *file)
{
  g_auto (GStrv) extensions = gdk_pixbuf_format_get_extensions (format);

  return carom_file_has_extension (file, (const char *const *) extensions);
}

static GdkPixbufFormat *
find_format_of_type (const char *mime_type)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (const GSList *link = formats; link != NULL; link = link->next)
    if (format_has_type (link->data, mime_type))
      return link->data;
  return NULL;
}

gboolean
carom_pixbuf_reads_type (const char *content_type)
{
  g_autofree char *mime_type = carom_system_dup_mime_type (content_type);

  return find_format_of_type (mime_type) != NULL;
}

char *
carom_pixbuf_find_format (GFile *file, GBytes *bytes)
{
  g_autofree char *type = carom_system_guess_type (NULL, bytes);
  g_autofree char *mime_type = carom_system_dup_mime_type (type);
  GdkPixbufFormat *format = find_format_of_type (mime_type);
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  if (format != NULL)
    return gdk_pixbuf_format_get_name (format);
  for (const GSList *link = formats; link != NULL; link = link->next)
    if (format_suits_name (link->data, file))
      return gdk_pixbuf_format_get_name (link->data);
  return NULL;
}

static gboolean
is_over_limit (const Progress *progress)
{
  return (gint64) progress->width * progress->height > (gint64) CAROM_MAX_MEGAPIXELS * 1000 * 1000;
}

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Progress *progress)
{
  progress->width = width;
  progress->height = height;

  /* This stops the loader before it allocates the pixels. */
  if (is_over_limit (progress) && !g_strv_contains (formats_that_warn_if_stopped, progress->format))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Progress *progress)
{
  progress->n_rows_read += height;
}

/* Closes the loader whatever happens, as gdk-pixbuf requires. */
static gboolean
feed (GdkPixbufLoader *loader, GBytes *bytes, const Progress *progress, GError **error)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  for (gsize at = 0; at < size && !is_over_limit (progress); at += BLOCK_SIZE)
    if (!gdk_pixbuf_loader_write (loader, data + at, MIN (size - at, BLOCK_SIZE), error))
      {
        gdk_pixbuf_loader_close (loader, NULL);
        return FALSE;
      }
  return gdk_pixbuf_loader_close (loader, error);
}

static GdkPixbuf *
decode (const char *format, GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (format, error);
  g_autoptr (GError) cause = NULL;
  Progress progress = { format };

  if (loader == NULL)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &progress);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &progress);
  const gboolean is_read = feed (loader, bytes, &progress, &cause);
  GdkPixbuf *pixbuf = is_read ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;
  g_autofree char *name = g_ascii_strup (format, -1);

  if (is_over_limit (&progress))
    g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                 _ ("The picture is %dx%d, over the limit of %d megapixels"), progress.width,
                 progress.height, CAROM_MAX_MEGAPIXELS);
  else if (carom_image_lacks_ending (bytes) || (g_strv_contains (formats_read_by_rows, format) &&
                                                progress.n_rows_read < progress.height))
    carom_reject (error, _ ("The %s picture is cut short"), name);
  else if (pixbuf == NULL)
    carom_reject (error, _ ("This is not a whole %s picture: %s"), name,
                  cause != NULL ? cause->message : _ ("It has no pixels"));
  else
    return gdk_pixbuf_apply_embedded_orientation (pixbuf);
  return NULL;
}

static CaromImage *
copy_pixels (const GdkPixbuf *pixbuf)
{
  CaromImage *image =
      carom_image_new (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));
  const gboolean has_alpha = gdk_pixbuf_get_has_alpha (pixbuf);
  const int n_channels = gdk_pixbuf_get_n_channels (pixbuf);

  for (int y = 0; y < image->height; y++)
    {
      const guint8 *pixel =
          gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < image->width; x++, pixel += n_channels)
        image->colors[carom_image_locate (image, x, y)] =
            (guint32) (has_alpha ? pixel[3] : G_MAXUINT8) << 24 | pixel[0] << 16 | pixel[1] << 8 |
            pixel[2];
    }
  return image;
}

static int
fit_side (int side, int longer_side)
{
  return MAX ((int) (((gint64) side * CAROM_MAX_MAZE_SIDE + longer_side / 2) / longer_side), 1);
}

static CaromImage *
scale_to_fit (const GdkPixbuf *pixbuf, GError **error)
{
  const int width = gdk_pixbuf_get_width (pixbuf);
  const int height = gdk_pixbuf_get_height (pixbuf);
  const int longer_side = MAX (width, height);

  if (longer_side <= CAROM_MAX_MAZE_SIDE)
    return copy_pixels (pixbuf);

  g_autoptr (GdkPixbuf) scaled = gdk_pixbuf_scale_simple (
      pixbuf, fit_side (width, longer_side), fit_side (height, longer_side), GDK_INTERP_BILINEAR);
  if (scaled == NULL)
    {
      carom_reject (error, _ ("There is not enough memory to scale the picture"));
      return NULL;
    }

  CaromImage *image = copy_pixels (scaled);
  image->notice = g_strdup_printf (
      _ ("The picture is %dx%d, so it was scaled to %dx%d to fit the limit of %dx%d."), width,
      height, image->width, image->height, CAROM_MAX_MAZE_SIDE, CAROM_MAX_MAZE_SIDE);
  return image;
}

CaromImage *
carom_pixbuf_image_read (const char *format, GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = decode (format, bytes, error);
  CaromImage *image = pixbuf != NULL ? scale_to_fit (pixbuf, error) : NULL;

  if (image != NULL)
    carom_image_measure_ink (image);
  return image;
}
