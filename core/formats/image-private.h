/* What the readers of pictures share. Their errors do not name the file. */

#pragma once

#include "core/formats/image.h"

#define CAROM_BLACK 0xFF000000U
#define CAROM_WHITE 0xFFFFFFFFU
#define CAROM_HALF_LEVEL 128
#define CAROM_N_ATARI_COLORS 16

struct _CaromImage
{
  int width, height;
  guint32 *colors;
  guint8 *indices; /* NULL unless it is an Atari picture. */
  CaromGrid *grid; /* NULL unless it is text. */
  guint8 *ink; /* In any other picture: by what percentage each pixel is darker than the paper. */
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

static inline gboolean
carom_color_is_transparent (guint32 color)
{
  return color >> 24 < CAROM_HALF_LEVEL;
}

/* By Rec. 601. */
static inline guint8
carom_color_get_luma (guint32 color)
{
  return (299 * (guint8) (color >> 16) + 587 * (guint8) (color >> 8) + 114 * (guint8) color) / 1000;
}

/* Fills in `ink`, from which any threshold's maze is then quick to make. */
void carom_image_measure_ink (CaromImage *image);
CaromMaze *carom_image_trace_ink (const CaromImage *image, int threshold);

CaromGrid *carom_grid_parse_unless_table (const char *text, GError **error);
CaromImage *carom_text_image_read (GBytes *bytes, GError **error);

/* Fails for a known kind of file that holds no maze that Carom reads, and names the kind. */
gboolean carom_file_check_not_foreign (GFile *file, GBytes *bytes, GError **error);

/* These formats have no magic number, so only the name tells. */
gboolean carom_file_is_atari_image (GFile *file);
CaromImage *carom_atari_image_read (GFile *file, GBytes *bytes, GError **error);

/* gdk-pixbuf's name for the format, by the contents or else by the extension. NULL if none. */
char *carom_pixbuf_find_format (GFile *file, GBytes *bytes);
gboolean carom_pixbuf_reads_type (const char *content_type);
CaromImage *carom_pixbuf_image_read (const char *format, GBytes *bytes, GError **error);

/* Whether a PNG or JPEG stops before its end mark. FALSE for anything else. */
gboolean carom_image_lacks_ending (GBytes *bytes);
