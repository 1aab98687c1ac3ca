#include "core/bounce/maze-private.h"
#include "tests/support/harness.h"
#include "tests/support/images.h"

#define DEGAS_HEADER 34
#define SCREEN 32000

typedef struct
{
  const char *name;
  guint16 first_word;
  guint header_size;
  guint width, height, n_planes;
} Format;

static const Format formats[] = {
  { "a.PI1", 0, DEGAS_HEADER, 320, 200, 4 },
  { "a.pi2", 1, DEGAS_HEADER, 640, 200, 2 },
  { "a.Pi3", 2, DEGAS_HEADER, 640, 400, 1 },
  { "a.PC1", 0x8000, DEGAS_HEADER, 320, 200, 4 },
  { "a.pc2", 0x8001, DEGAS_HEADER, 640, 200, 2 },
  { "a.pc3", 0x8002, DEGAS_HEADER, 640, 400, 1 },
  { "packed.pi1", 0x8000, DEGAS_HEADER, 320, 200, 4 },
  { "a.NEO", 0, 128, 320, 200, 4 },
  { "canvas.neo", 0xBABE, 128, 640, 400, 4 },
};

static void
append_word (GByteArray *file, guint word)
{
  g_byte_array_append (file, (guint8[]){ word >> 8, word & 0xFF }, 2);
}

static GByteArray *
start_file (guint first_word, guint size)
{
  GByteArray *file = g_byte_array_new ();

  for (append_word (file, first_word); file->len < size;)
    append_word (file, 0);
  return file;
}

/* With long runs and noise, so that packing needs both kinds of packet. */
static guint
get_index (const Format *format, guint x, guint y)
{
  return (x < 100 ? y : x * x / 7 + x * y / 3) % (1U << format->n_planes);
}

static guint
gather_bits (const Format *format, guint x, guint y, guint plane)
{
  guint word = 0;

  for (guint i = 0; i < 16; i++)
    word = word << 1 | (get_index (format, x + i, y) >> plane & 1);
  return word;
}

static void
append_packed (GByteArray *file, const GByteArray *row)
{
  for (guint at = 0, run = 1; at < row->len; at += run)
    {
      for (run = 1; at + run < row->len && row->data[at + run] == row->data[at];)
        run++;
      if (run > 1)
        g_byte_array_append (file, (guint8[]){ 257 - run, row->data[at] }, 2);
      else
        {
          run = MIN (3, row->len - at);
          g_byte_array_append (file, (guint8[]){ run - 1 }, 1);
          g_byte_array_append (file, row->data + at, run);
        }
    }
}

static GByteArray *
encode (const Format *format)
{
  const gboolean is_packed = format->first_word >> 8 == 0x80;
  const guint n_groups = format->width / 16;
  GByteArray *file = start_file (format->first_word, format->header_size);

  for (guint y = 0; y < format->height; y++)
    {
      g_autoptr (GByteArray) row = g_byte_array_new ();

      for (guint i = 0; i < n_groups * format->n_planes; i++)
        append_word (
            is_packed ? row : file,
            is_packed ? gather_bits (format, i % n_groups * 16, y, i / n_groups)
                      : gather_bits (format, i / format->n_planes * 16, y, i % format->n_planes));
      append_packed (file, row);
    }
  return file;
}

static CaromImage *
load (const char *name, const GByteArray *file)
{
  g_autoptr (GError) error = NULL;
  CaromImage *picture = carom_test_load_image (name, file->data, file->len, &error);

  g_assert_no_error (error);
  return picture;
}

static guint
pick_index (const CaromImage *picture, guint x, guint y)
{
  CaromWall wall;

  g_assert_true (carom_image_pick_wall (picture, (int) x, (int) y, &wall));
  g_assert_cmpint (wall.kind, ==, CAROM_WALL_INDEX);
  return wall.value;
}

static void
test_every_pixel (gconstpointer data)
{
  const Format *format = data;
  g_autoptr (GByteArray) file = encode (format);
  g_autoptr (CaromImage) picture = load (format->name, file);
  g_autoptr (CaromMaze) maze =
      carom_image_to_maze (picture, carom_image_get_default_wall (picture), NULL);

  g_assert_cmpint (carom_image_get_width (picture), ==, format->width);
  g_assert_cmpint (carom_image_get_height (picture), ==, format->height);
  for (guint y = 0; y < format->height; y++)
    for (guint x = 0; x < format->width; x++)
      {
        g_assert_cmpuint (pick_index (picture, x, y), ==, get_index (format, x, y));
        g_assert_cmpint (carom_maze_is_wall (maze, (int) x, (int) y), ==,
                         get_index (format, x, y) == 1);
      }
}

static void
test_cut_short_or_damaged (gconstpointer data)
{
  const Format *format = data;
  g_autoptr (GByteArray) file = encode (format);
  g_autoptr (GError) error = NULL;

  g_assert_null (carom_test_load_image (format->name, file->data, file->len - 1, &error));
  carom_assert_contains (error->message, "cut short");
  carom_test_check_stumps (format->name, file, 997);
  carom_test_check_damage (format->name, file);
}

/* Padded to a NEOchrome's size, from which only the name tells it. */
static GByteArray *
make_five_colors (void)
{
  static const guint8 planes[] = { 0x90, 0, 0x40, 0, 0xC0, 0, 0, 1 };
  GByteArray *file = start_file (0, 128 + SCREEN);

  memcpy (file->data + DEGAS_HEADER, planes, sizeof planes);
  return file;
}

static void
test_indices_in_use (void)
{
  g_autoptr (GByteArray) file = make_five_colors ();
  g_autoptr (CaromImage) picture = load ("a.pi1", file);
  g_autoptr (GError) unused = NULL;
  g_autoptr (GError) shade = NULL;

  g_assert_cmpuint (pick_index (picture, 0, 0), ==, 5);
  g_assert_cmpuint (pick_index (picture, 15, 0), ==, 8);
  g_assert_null (carom_image_to_maze (picture, (CaromWall){ CAROM_WALL_INDEX, 2 }, &unused));
  g_assert_cmpstr (unused->message, ==,
                   "No pixel has colour index 2; the indices in use are 0, 1, 5, 6, 8");
  g_assert_null (carom_image_to_maze (picture, (CaromWall){ CAROM_WALL_DARK }, &shade));
  carom_assert_contains (shade->message, "chosen by colour index");
}

typedef struct
{
  const char *name;
  guint8 mode;
  guint16 word; /* Of index 0, which fills the screen. */
  guint32 color;
} Color;

static const Color colors[] = {
  { "st", 0, 0x0730, 0xFFFF6D00 },
  { "top-nibble", 0, 0xF777, 0xFFFFFFFF },
  { "ste", 0, 0x0F87, 0xFFFF11EE },
  { "monochrome", 2, 0x0001, 0xFFFFFFFF },
  { "monochrome-negative", 2, 0x0776, 0xFF000000 },
};

static void
test_color (gconstpointer data)
{
  const Color *expected = data;
  g_autoptr (GByteArray) file = start_file (expected->mode, DEGAS_HEADER + SCREEN);

  /* The word after it is a leftover, which must not make the palette an STE's. */
  memcpy (file->data + 2, (guint8[]){ expected->word >> 8, expected->word & 0xFF, 0xFF, 0xFF }, 4);

  g_autoptr (CaromImage) picture = load ("a.pi1", file);
  g_assert_cmphex (carom_image_get_color (picture, 0, 0), ==, expected->color);
}

/* These packets cross planes and rows, and the last runs past the end of the screen. */
static void
test_packets_keep_no_bounds (void)
{
  g_autoptr (GByteArray) file = start_file (0x8000, DEGAS_HEADER);

  while (file->len < DEGAS_HEADER + 3 * (SCREEN / 127 + 1))
    g_byte_array_append (file, (guint8[]){ 128, 257 - 127, 0xFF }, 3);

  g_autoptr (CaromImage) picture = load ("a.pc1", file);
  g_autoptr (CaromMaze) maze =
      carom_image_to_maze (picture, (CaromWall){ CAROM_WALL_INDEX, 15 }, NULL);
  g_assert_cmpuint (carom_maze_count_free (maze), ==, 0);
}

static void
test_foreign (gconstpointer name)
{
  g_autoptr (GByteArray) file = start_file ('A' << 8 | 'T', 128 + SCREEN);
  g_autoptr (GError) error = NULL;

  g_assert_null (carom_test_load_image (name, file->data, file->len, &error));
  carom_assert_contains (error->message, "it starts with 4154 0000, which names no screen mode");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/atari-picture/every-pixel", formats, test_every_pixel);
  carom_test_add_cases ("/atari-picture/cut-short-or-damaged", formats, test_cut_short_or_damaged);
  carom_test_add_cases ("/atari-picture/color", colors, test_color);
  g_test_add_func ("/atari-picture/indices-in-use", test_indices_in_use);
  g_test_add_func ("/atari-picture/packets-keep-no-bounds", test_packets_keep_no_bounds);
  g_test_add_data_func ("/atari-picture/foreign/degas", "a.pi1", test_foreign);
  g_test_add_data_func ("/atari-picture/foreign/neochrome", "a.neo", test_foreign);
  return g_test_run ();
}
