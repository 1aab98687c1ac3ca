#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/maze-text.h"
#include "core/formats/picture-private.h"

#include <glib/gi18n-lib.h>

CaromPicture *
carom_picture_new (int width, int height)
{
  CaromPicture *picture = g_new0 (CaromPicture, 1);

  picture->width = width;
  picture->height = height;
  picture->colors = g_new0 (guint32, carom_picture_count_pixels (picture));
  return picture;
}

void
carom_picture_free (CaromPicture *picture)
{
  g_free (picture->colors);
  g_free (picture->indices);
  g_free (picture->notice);
  g_free (picture);
}

static CaromPicture *
read_text_maze (GBytes *bytes, GError **error)
{
  g_autofree char *text = carom_text_decode (bytes, error);
  g_autoptr (CaromMaze) maze = text != NULL ? carom_maze_parse (text, error) : NULL;
  if (maze == NULL)
    return NULL;

  CaromPicture *picture =
      carom_picture_new (carom_maze_get_width (maze), carom_maze_get_height (maze));
  picture->is_text = TRUE;
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      picture->colors[carom_picture_locate (picture, x, y)] =
          carom_maze_is_wall (maze, x, y) ? CAROM_BLACK : CAROM_WHITE;
  return picture;
}

static CaromPicture *
read_picture (GFile *file, GBytes *bytes, GError **error)
{
  if (carom_file_is_atari_picture (file))
    return carom_atari_picture_read (file, bytes, error);

  g_autofree char *format = carom_pixbuf_find_format (file, bytes);
  if (format != NULL)
    return carom_pixbuf_picture_read (format, bytes, error);
  if (!carom_bytes_are_binary (bytes))
    return read_text_maze (bytes, error);

  carom_reject (
      error,
      _ ("This is neither UTF-8 text nor a picture of a known format; an Atari picture’s name must end in .PI1 to .PI3, .PC1 to .PC3 or .NEO"));
  return NULL;
}

CaromPicture *
carom_picture_load (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = carom_bytes_load (file, error);
  CaromPicture *picture = bytes != NULL ? read_picture (file, bytes, error) : NULL;

  if (picture == NULL)
    carom_error_name_file (error, file);
  return picture;
}

int
carom_picture_get_width (const CaromPicture *picture)
{
  return picture->width;
}

int
carom_picture_get_height (const CaromPicture *picture)
{
  return picture->height;
}

guint32
carom_picture_get_color (const CaromPicture *picture, int x, int y)
{
  if (x < 0 || x >= picture->width || y < 0 || y >= picture->height)
    return 0;
  return picture->colors[carom_picture_locate (picture, x, y)];
}

gboolean
carom_picture_is_text (const CaromPicture *picture)
{
  return picture->is_text;
}

const char *
carom_picture_get_notice (const CaromPicture *picture)
{
  return picture->notice;
}
