#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/image-private.h"
#include "core/formats/maze-text.h"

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
  g_free (image->notice);
  g_free (image);
}

static CaromImage *
read_text_maze (GBytes *bytes, GError **error)
{
  g_autofree char *text = carom_text_decode (bytes, error);
  g_autoptr (CaromMaze) maze = text != NULL ? carom_maze_parse (text, error) : NULL;
  if (maze == NULL)
    return NULL;

  CaromImage *image = carom_image_new (carom_maze_get_width (maze), carom_maze_get_height (maze));
  image->is_text = TRUE;
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      image->colors[carom_image_locate (image, x, y)] =
          carom_maze_is_wall (maze, x, y) ? CAROM_BLACK : CAROM_WHITE;
  return image;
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
    return read_text_maze (bytes, error);

  carom_reject (
      error,
      _ ("This is neither UTF-8 text nor a picture of a known format; an Atari picture’s name must end in .PI1 to .PI3, .PC1 to .PC3 or .NEO"));
  return NULL;
}

CaromImage *
carom_image_load (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = carom_bytes_load (file, error);
  CaromImage *image = bytes != NULL ? read_picture (file, bytes, error) : NULL;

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

gboolean
carom_image_is_text (const CaromImage *image)
{
  return image->is_text;
}

const char *
carom_image_get_notice (const CaromImage *image)
{
  return image->notice;
}
