/* What the readers of pictures share. Their errors do not name the file. */

#pragma once

#include "core/formats/image.h"

#define CAROM_BLACK 0xFF000000U
#define CAROM_WHITE 0xFFFFFFFFU
#define CAROM_N_ATARI_COLORS 16

struct _CaromImage
{
  int width, height;
  guint32 *colors;
  guint8 *indices; /* NULL unless it is an Atari picture. */
  gboolean is_text;
  char *notice;
};

/* With every pixel transparent. */
CaromImage *carom_image_new (int width, int height);

static inline gsize
carom_image_count_pixels (const CaromImage *image)
{
  return (gsize) image->width * image->height;
}

static inline gsize
carom_image_locate (const CaromImage *image, int x, int y)
{
  return (gsize) y * image->width + x;
}

/* These formats have no magic number, so only the name tells. */
gboolean carom_file_is_atari_image (GFile *file);
CaromImage *carom_atari_image_read (GFile *file, GBytes *bytes, GError **error);

/* gdk-pixbuf's name for the format, by the contents or else by the extension. NULL if none. */
char *carom_pixbuf_find_format (GFile *file, GBytes *bytes);
CaromImage *carom_pixbuf_image_read (const char *format, GBytes *bytes, GError **error);

/* Whether a PNG or JPEG stops before its end mark. FALSE for anything else. */
gboolean carom_image_lacks_ending (GBytes *bytes);
