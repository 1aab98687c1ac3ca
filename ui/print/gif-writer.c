#include "ui/print/gif-writer.h"

#include "ui/print/gif-colors.h"

#include <cgif.h>
#include <math.h>

/* In hundredths of a second. Browsers stretch a shorter delay to ten. */
#define MIN_DELAY 2

struct _CaromGifWriter
{
  CGIF *gif;
  int width, height;
  CaromGifColors *colors;
  guint8 *shown;   /* Each pixel's colour after the pictures so far. */
  guint8 *changes; /* The same for the latest picture, but transparent where it changes nothing. */
  double lag;      /* The hundredths of a second by which the GIF is short so far. */
};

/* cgif is not told of a failure, which the stream remembers. */
static int
write_bytes (void *output, const uint8_t *bytes, const size_t size)
{
  fwrite (bytes, 1, size, output);
  return 0;
}

CaromGifWriter *
carom_gif_writer_new (FILE *output, int width, int height, const CaromPalette *palette)
{
  CaromGifWriter *writer = g_new (CaromGifWriter, 1);
  const gsize n_pixels = (gsize) width * height;
  CaromGifColors *colors = carom_gif_colors_new (palette);
  CGIF_Config config = {
    .pGlobalPalette = &colors->table[0][0],
    .numGlobalPaletteEntries = G_N_ELEMENTS (colors->table),
    .attrFlags = CGIF_ATTR_IS_ANIMATED,
    .numLoops = CGIF_INFINITE_LOOP,
    .width = width,
    .height = height,
    .pWriteFn = write_bytes,
    .pContext = output,
  };

  *writer = (CaromGifWriter){ cgif_newgif (&config), width, height, colors, g_malloc (n_pixels),
                              g_malloc (n_pixels) };
  memset (writer->shown, CAROM_GIF_TRANSPARENT, n_pixels);
  return writer;
}

static void
find_changes (CaromGifWriter *writer, cairo_surface_t *picture, int y)
{
  const guint32 *pixels = (const guint32 *) (cairo_image_surface_get_data (picture) +
                                             (gsize) y * cairo_image_surface_get_stride (picture));
  const int width = writer->width;
  guint8 *shown = &writer->shown[(gsize) y * width];
  guint8 *changes = &writer->changes[(gsize) y * width];
  guint8 index = 0;

  for (int x = 0; x < width; x++)
    {
      if (x == 0 || pixels[x] != pixels[x - 1])
        index = carom_gif_colors_find (writer->colors, pixels[x] & 0xffffff);
      changes[x] = index == shown[x] ? CAROM_GIF_TRANSPARENT : index;
      shown[x] = index;
    }
}

static guint16
take_delay (CaromGifWriter *writer, double seconds)
{
  const double due = writer->lag + 100 * seconds;
  const double delay = CLAMP (round (due), MIN_DELAY, G_MAXUINT16);

  writer->lag = due - delay;
  return (guint16) delay;
}

void
carom_gif_writer_add (CaromGifWriter *writer, cairo_surface_t *picture, double seconds)
{
  g_return_if_fail (cairo_image_surface_get_width (picture) == writer->width);
  g_return_if_fail (cairo_image_surface_get_height (picture) == writer->height);

  CGIF_FrameConfig frame = {
    .pImageData = writer->changes,
    .attrFlags = CGIF_FRAME_ATTR_HAS_SET_TRANS,
    .transIndex = CAROM_GIF_TRANSPARENT,
    .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
    .delay = take_delay (writer, seconds),
  };

  cairo_surface_flush (picture);
  for (int y = 0; y < writer->height; y++)
    find_changes (writer, picture, y);
  cgif_addframe (writer->gif, &frame);
}

void
carom_gif_writer_close (CaromGifWriter *writer)
{
  cgif_close (writer->gif);
  g_free (writer->colors);
  g_free (writer->shown);
  g_free (writer->changes);
  g_free (writer);
}
