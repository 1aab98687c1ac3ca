#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/image-private.h"

#include <glib/gi18n-lib.h>

CaromImage *
carom_image_new (int width, int height)
{
  CaromImage *image = g_new0 (CaromImage, 1);

  image->width = width;
  image->height = height;
  image->colors = g_new0 (guint32, carom_image_count_pixels (image));
  return image;
}

void
carom_image_free (CaromImage *image)
{
  g_free (image->colors);
  g_free (image->indices);
  g_clear_pointer (&image->grid, carom_grid_free);
  g_free (image->ink);
  g_free (image->notice);
  g_free (image);
}

static CaromImage *
read_picture (GFile *file, GBytes *bytes, GError **error)
{
  if (carom_file_is_atari_image (file))
    return carom_atari_image_read (file, bytes, error);

  g_autofree char *format = carom_pixbuf_find_format (file, bytes);
  if (format != NULL)
    return carom_pixbuf_image_read (format, bytes, error);
  if (!carom_bytes_are_binary (bytes))
    return carom_text_image_read (bytes, error);

  carom_reject (
      error,
      _ ("This is neither UTF-8 text nor a picture of a known format; an Atari picture’s name must end in .PI1 to .PI3, .PC1 to .PC3 or .NEO"));
  return NULL;
}

/* A reader's complaint would mislead about a file of another kind, and so would a grid found in the
 * markup of a word processor's file. */
static CaromImage *
read_unless_foreign (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (CaromImage) image = read_picture (file, bytes, error);
  g_autoptr (GError) foreign = NULL;

  if ((image != NULL && (image->grid == NULL || image->grid->is_plain)) ||
      carom_file_is_atari_image (file) || carom_file_check_not_foreign (file, bytes, &foreign))
    return g_steal_pointer (&image);

  g_clear_error (error);
  g_propagate_error (error, g_steal_pointer (&foreign));
  return NULL;
}

CaromImage *
carom_image_load (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = carom_bytes_load (file, error);
  CaromImage *image = bytes != NULL ? read_unless_foreign (file, bytes, error) : NULL;

  if (image == NULL)
    carom_error_name_file (error, file);
  return image;
}

int
carom_image_get_width (const CaromImage *image)
{
  return image->width;
}

int
carom_image_get_height (const CaromImage *image)
{
  return image->height;
}

guint32
carom_image_get_color (const CaromImage *image, int x, int y)
{
  if (x < 0 || x >= image->width || y < 0 || y >= image->height)
    return 0;
  return image->colors[carom_image_locate (image, x, y)];
}

const CaromGrid *
carom_image_get_grid (const CaromImage *image)
{
  return image->grid;
}

const char *
carom_image_get_notice (const CaromImage *image)
{
  return image->notice;
}
