#include "core/base/error.h"
#include "core/bounce/maze-private.h"
#include "core/formats/maze-text.h"
#include "core/system/system.h"
#include "tests/support/harness.h"
#include "tests/support/images.h"
#include "tests/support/samples.h"
#include "tests/support/system.h"

#define DARK ((CaromWall){ CAROM_WALL_DARK })
#define SAMPLE "###......\n#..##..#.\n#......##\n.#####...\n.....#..#\n"

typedef struct
{
  const char *name;
} Format;

static const Format formats[] = { { "png" },  { "jpeg" }, { "gif" }, { "bmp" },
                                  { "tiff" }, { "pnm" },  { "ico" } };

static GByteArray *
encode_sample (const char *format)
{
  g_autoptr (CaromMaze) maze = carom_sample_maze (SAMPLE);
  g_autoptr (GdkPixbuf) pixbuf = carom_sample_pixbuf (maze);

  return carom_sample_encode (pixbuf, format);
}

static CaromImage *
load (const char *name, GByteArray *file)
{
  g_autoptr (GError) error = NULL;
  CaromImage *picture = carom_test_load_image (name, file->data, file->len, &error);

  g_assert_no_error (error);
  g_byte_array_unref (file);
  return picture;
}

static void
assert_walls (const CaromImage *picture, CaromWall wall, const char *expected)
{
  g_autoptr (CaromMaze) maze = carom_image_to_maze (picture, wall, NULL);
  g_autofree char *text = carom_maze_format (maze);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_format (gconstpointer data)
{
  const Format *format = data;
  g_autofree char *name = g_strconcat ("maze.", format->name, NULL);
  g_autoptr (CaromImage) picture = load (name, encode_sample (format->name));
  g_autoptr (CaromImage) misnamed = load ("maze.png", encode_sample (format->name));

  g_assert_null (carom_image_get_grid (picture));
  g_assert_null (carom_image_get_notice (picture));
  assert_walls (picture, carom_image_get_default_wall (picture), SAMPLE);
  assert_walls (misnamed, DARK, SAMPLE);
}

static void
test_cut_short (gconstpointer data)
{
  const Format *format = data;
  g_autofree char *name = g_strconcat ("maze.", format->name, NULL);
  g_autoptr (GByteArray) file = encode_sample (format->name);

  carom_test_check_stumps (name, file, 1);
}

static void
test_damage (void)
{
  g_autoptr (GByteArray) file = encode_sample ("png");

  carom_test_check_damage ("maze.png", file);
}

/* As a camera's thumbnail does, this comment holds an end mark. */
static void
test_end_mark_inside_a_jpeg (void)
{
  static const guint8 start[] = { 0xFF, 0xD8, 0xFF, 0xFE, 0, 4, 0xFF, 0xD9 };
  g_autoptr (GByteArray) file = encode_sample ("jpeg");

  g_byte_array_prepend (g_byte_array_remove_range (file, 0, 2), start, sizeof start);
  carom_test_check_stumps ("maze.jpg", file, 16);
}

static void
test_photo_is_turned_upright (void)
{
  /* clang-format off */
  static const guint8 start[] = {
    0xFF, 0xD8, 0xFF, 0xE1, 0, 34, 'E', 'x', 'i', 'f', 0, 0, 'M', 'M', 0, 42, 0, 0, 0, 8,
    0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0, /* Orientation 6: a quarter turn. */
  };
  /* clang-format on */
  GByteArray *file = g_byte_array_remove_range (encode_sample ("jpeg"), 0, 2);
  g_autoptr (CaromImage) picture =
      load ("photo.jpg", g_byte_array_prepend (file, start, sizeof start));

  g_assert_cmpint (carom_image_get_width (picture), ==, 5);
  g_assert_cmpint (carom_image_get_height (picture), ==, 9);
}

static CaromImage *
load_swatches (void)
{
  static const guint8 pixels[] = {
    0, 0,   0,   255, 255, 255, 255, 255, 200, 0, 0,   255, 210, 12,
    9, 255, 255, 255, 0,   255, 0,   0,   0,   0, 255, 255, 255, 100,
  };
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_data (pixels, GDK_COLORSPACE_RGB, TRUE, 8, 7,
                                                           1, sizeof pixels, NULL, NULL);

  return load ("swatches", carom_sample_encode (pixbuf, "png"));
}

static void
test_shades (void)
{
  g_autoptr (CaromImage) picture = load_swatches ();
  g_autoptr (GArray) walls = carom_image_list_walls (picture);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (walls->len, ==, 3);
  assert_walls (picture, g_array_index (walls, CaromWall, 0), "#.##...\n");
  assert_walls (picture, g_array_index (walls, CaromWall, 1), ".#..#..\n");
  g_assert_null (carom_image_to_maze (picture, (CaromWall){ CAROM_WALL_INDEX, 1 }, &error));
  carom_assert_contains (error->message, "Only Atari pictures");
}

static void
test_picked_color (void)
{
  g_autoptr (CaromImage) picture = load_swatches ();
  CaromWall wall;

  g_assert_cmphex (carom_image_get_color (picture, 6, 0), ==, 0x64FFFFFF);
  g_assert_true (carom_image_pick_wall (picture, 2, 0, &wall));
  assert_walls (picture, wall, "..##...\n");
  g_assert_true (carom_image_pick_wall (picture, 0, 0, &wall));
  assert_walls (picture, wall, "#......\n");
  g_assert_false (carom_image_pick_wall (picture, 5, 0, &wall));
  g_assert_false (carom_image_pick_wall (picture, 7, 0, &wall));
  g_assert_true (carom_wall_parse ("#ffFF00", &wall, NULL));
  assert_walls (picture, wall, "....#..\n");
}

typedef struct
{
  const char *name;
  int width, height;
  int fitted_width, fitted_height;
} Size;

static const Size sizes[] = {
  { "at-the-limit", 2048, 6, 2048, 6 },
  { "wide", 4096, 6, 2048, 3 },
  { "tall", 30, 3072, 20, 2048 },
  { "thin", 1, 9000, 1, 2048 },
};

static void
test_scaling (gconstpointer data)
{
  const Size *size = data;
  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, size->width, size->height);
  g_autoptr (GdkPixbuf) top =
      gdk_pixbuf_new_subpixbuf (pixbuf, 0, 0, size->width, size->height / 3);

  gdk_pixbuf_fill (pixbuf, 0xFFFFFFFF);
  gdk_pixbuf_fill (top, 0x000000FF);

  g_autoptr (CaromImage) picture = load ("big.png", carom_sample_encode (pixbuf, "png"));
  g_autoptr (CaromMaze) maze = carom_image_to_maze (picture, DARK, NULL);
  g_assert_cmpint (carom_maze_get_width (maze), ==, size->fitted_width);
  g_assert_cmpint (carom_maze_get_height (maze), ==, size->fitted_height);
  g_assert_true (carom_maze_is_wall (maze, 0, size->fitted_height / 3 - 1));
  g_assert_false (carom_maze_is_wall (maze, 0, size->fitted_height / 3 + 1));
  g_assert_cmpint (carom_image_get_notice (picture) != NULL, ==,
                   MAX (size->width, size->height) > 2048);
}

/* The header is enough, so the refusal cannot have waited for the pixels. */
static void
test_megapixel_limit (void)
{
  g_autoptr (GFile) file = carom_test_write ("huge.pgm", "P5 10001 10000 255\n....");
  g_autoptr (GError) error = NULL;

  g_assert_null (carom_image_load (file, &error));
  g_assert_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  carom_assert_contains (error->message, "10001x10000, over the limit of 100 megapixels");
}

static void
assert_refused (const char *name, const char *data, gsize size, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (carom_test_load_image (name, (const guint8 *) data, size, &error));
  carom_assert_contains (error->message, message);
}

static void
test_causes (void)
{
  g_autoptr (GByteArray) png = encode_sample ("png");

  assert_refused ("a.png", (const char *) png->data, png->len - 20,
                  "a.png: The PNG picture is cut short");
  assert_refused ("b.png", "<html>Not found</html>", 22, "b.png: This is not a whole PNG picture");
  assert_refused ("c", "\1\2\3\4\0\0", 6, "c: This is neither UTF-8 text nor a picture");
}

typedef struct
{
  const char *name;
  const char *data;
  gsize size;
  const char *extension; /* Which is what Windows calls a type. */
  const char *type;
} Foreign;

static const Foreign foreign_files[] = {
  { "a.zip", "PK\3\4\0\0", 6, ".zip", "application/zip" },
  { "a.docx", "PK\3\4\0\0", 6, ".docx",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document" },
  { "misnamed.jpg", "%PDF-1.4\n", 9, ".pdf", "application/pdf" },
  { "rich.txt", "{\\rtf1\n#####\\\n#   #\\\n#####\\\n}", 29, ".rtf", "application/rtf" },
};

static void
test_foreign (gconstpointer data)
{
  const Foreign *file = data;
  g_autofree char *description =
      carom_system_describe_type (CAROM_TEST_ON_WINDOWS ? file->extension : file->type);

  assert_refused (file->name, file->data, file->size, description);
}

static void
test_png_round_trip (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (GFile) file = carom_test_file_new ("maze.png");

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (CaromMaze) maze = carom_sample_random_maze (rand);
      g_assert_true (carom_maze_save_png (maze, file, NULL));

      g_autoptr (CaromImage) picture = carom_image_load (file, NULL);
      g_autoptr (CaromMaze) copy = carom_image_to_maze (picture, DARK, NULL);
      g_assert_true (carom_maze_equal (maze, copy));
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/picture/format", formats, test_format);
  carom_test_add_cases ("/picture/cut-short", formats, test_cut_short);
  carom_test_add_cases ("/picture/scaling", sizes, test_scaling);
  carom_test_add_cases ("/picture/foreign", foreign_files, test_foreign);
  g_test_add_func ("/picture/damage", test_damage);
  g_test_add_func ("/picture/end-mark-inside-a-jpeg", test_end_mark_inside_a_jpeg);
  g_test_add_func ("/picture/photo-is-turned-upright", test_photo_is_turned_upright);
  g_test_add_func ("/picture/shades", test_shades);
  g_test_add_func ("/picture/picked-color", test_picked_color);
  g_test_add_func ("/picture/megapixel-limit", test_megapixel_limit);
  g_test_add_func ("/picture/causes", test_causes);
  g_test_add_func ("/picture/png-round-trip", test_png_round_trip);
  return g_test_run ();
}
