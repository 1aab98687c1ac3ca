/* DEGAS, DEGAS Elite and NEOchrome: a header with a palette, then a copy of the screen's memory. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/image-private.h"

#include <glib/gi18n-lib.h>

#define DEGAS_HEADER_SIZE 34
#define DEGAS_PACKED 0x8000U
#define NEO_HEADER_SIZE 128
#define NEO_CANVAS 0xBABEU

/* The bit that the STE adds to each of red, green and blue. */
#define STE_BITS 0x888U

typedef struct
{
  int width, height;
  guint n_planes;
} Mode;

typedef struct
{
  const Mode *mode;
  gsize palette_offset;
  gsize screen_offset;
  gboolean is_packed;
} Header;

static const Mode screen_modes[] = { { 320, 200, 4 }, { 640, 200, 2 }, { 640, 400, 1 } };
static const Mode canvas_mode = { 640, 400, 4 };

static const char *const degas_extensions[] = { "pi1", "pi2", "pi3", "pc1", "pc2", "pc3", NULL };
static const char *const neo_extensions[] = { "neo", NULL };

gboolean
carom_file_is_atari_image (GFile *file)
{
  return carom_file_has_extension (file, degas_extensions) ||
         carom_file_has_extension (file, neo_extensions);
}

static guint
read_word (const guint8 *data, gsize index)
{
  return (guint) data[2 * index] << 8 | data[2 * index + 1];
}

static const Mode *
find_mode (guint number)
{
  return number < G_N_ELEMENTS (screen_modes) ? &screen_modes[number] : NULL;
}

static gsize
get_row_size (const Mode *mode)
{
  return (gsize) mode->width / 8 * mode->n_planes;
}

/* The mode is NULL if the file is of some other format. */
static Header
read_header (const guint8 *data, gboolean is_neo)
{
  const guint first = read_word (data, 0);

  if (!is_neo)
    return (Header){ find_mode (first & ~DEGAS_PACKED), 2, DEGAS_HEADER_SIZE,
                     (first & DEGAS_PACKED) != 0 };
  if (first == NEO_CANVAS)
    return (Header){ &canvas_mode, 4, NEO_HEADER_SIZE };
  return (Header){ first == 0 ? find_mode (read_word (data, 1)) : NULL, 4, NEO_HEADER_SIZE };
}

/* PackBits, as one stream, because real files let a packet run on from one plane to the next.
 * Returns how much of @screen it filled. */
static gsize
unpack (const guint8 *data, const guint8 *end, guint8 *screen, gsize screen_size)
{
  gsize filled = 0;

  while (filled < screen_size && end - data >= 2)
    {
      const guint control = *data++;
      gsize count = 0;

      if (control < 128)
        {
          count = MIN (MIN (control + 1, (gsize) (end - data)), screen_size - filled);
          memcpy (screen + filled, data, count);
          data += count;
        }
      else if (control > 128)
        {
          count = MIN (257 - control, screen_size - filled);
          memset (screen + filled, *data++, count);
        }
      filled += count;
    }
  return filled;
}

/* What follows the screen is colour cycling, padding or rows that the machine never showed. */
static guint8 *
read_screen (const Header *header, const guint8 *data, gsize size, GError **error)
{
  const gsize screen_size = get_row_size (header->mode) * header->mode->height;
  const gsize start = MIN (header->screen_offset, size);
  g_autofree guint8 *screen = g_malloc0 (screen_size);
  gsize filled = MIN (size - start, screen_size);

  if (header->is_packed)
    filled = unpack (data + start, data + size, screen, screen_size);
  else
    memcpy (screen, data + start, filled);
  if (filled == screen_size)
    return g_steal_pointer (&screen);

  carom_reject (error, _ ("The picture is cut short: the file ends after %u of its %d rows"),
                (guint) (filled / get_row_size (header->mode)), header->mode->height);
  return NULL;
}

/* A packed row has its planes one after another; the screen interleaves them a word at a time. */
static guint8
read_index (const Header *header, const guint8 *row, guint x)
{
  const Mode *mode = header->mode;
  guint index = 0;

  for (guint plane = 0; plane < mode->n_planes; plane++)
    {
      const guint byte = header->is_packed ? plane * mode->width / 8 + x / 8
                                           : (x / 16 * mode->n_planes + plane) * 2 + x / 8 % 2;

      index |= (row[byte] >> (7 - x % 8) & 1U) << plane;
    }
  return (guint8) index;
}

static guint32
convert_color (guint word, gboolean is_ste)
{
  guint32 color = 0;

  for (int shift = 8; shift >= 0; shift -= 4)
    {
      const guint coarse = word >> shift & 7;
      const guint fine = word >> (shift + 3) & 1;

      color = color << 8 | (is_ste ? (coarse * 2 + fine) * 17 : (coarse * 255 + 3) / 7);
    }
  return CAROM_BLACK | color;
}

static void
color_in (CaromImage *image, const guint8 *words, const Mode *mode)
{
  guint32 palette[CAROM_N_ATARI_COLORS];
  guint bits_in_use = 0;

  /* Nothing says which machine the palette is for, and unused entries hold leftovers. */
  for (gsize i = 0; i < carom_image_count_pixels (image); i++)
    bits_in_use |= read_word (words, image->indices[i]);
  for (guint i = 0; i < CAROM_N_ATARI_COLORS; i++)
    palette[i] = convert_color (read_word (words, i), (bits_in_use & STE_BITS) != 0);

  /* The monochrome monitor heeds one bit of the palette, which turns the picture negative. */
  if (mode->n_planes == 1)
    {
      const guint black = read_word (words, 0) & 1;

      palette[black] = CAROM_BLACK;
      palette[1 - black] = CAROM_WHITE;
    }

  for (gsize i = 0; i < carom_image_count_pixels (image); i++)
    image->colors[i] = palette[image->indices[i]];
}

static CaromImage *
read_pixels (const Header *header, const guint8 *data, gsize size, GError **error)
{
  g_autofree guint8 *screen = read_screen (header, data, size, error);
  if (screen == NULL)
    return NULL;

  CaromImage *image = carom_image_new (header->mode->width, header->mode->height);
  image->indices = g_malloc0 (carom_image_count_pixels (image));
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      image->indices[carom_image_locate (image, x, y)] =
          read_index (header, screen + y * get_row_size (header->mode), x);
  color_in (image, data + header->palette_offset, header->mode);
  return image;
}

CaromImage *
carom_atari_image_read (GFile *file, GBytes *bytes, GError **error)
{
  const gboolean is_neo = carom_file_has_extension (file, neo_extensions);
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size < 4)
    {
      carom_reject (error, _ ("The picture is cut short: the file ends in its header"));
      return NULL;
    }

  const Header header = read_header (data, is_neo);
  if (header.mode != NULL)
    return read_pixels (&header, data, size, error);

  carom_reject (
      error,
      _ ("This is not a %s picture: it starts with %04X %04X, which names no screen mode; it may be packed, or of another format"),
      is_neo ? "NEOchrome" : "DEGAS", read_word (data, 0), read_word (data, 1));
  return NULL;
}
