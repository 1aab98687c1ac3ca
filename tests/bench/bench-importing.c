/* How long the largest text grids and a phone's photo take to become a maze. */

#include "core/base/limits.h"
#include "tests/bench/gauges.h"
#include "tests/support/harness.h"
#include "tests/support/images.h"

#define PHOTO_WIDTH 4032
#define PHOTO_HEIGHT 3024
#define LINE_SPACING 400
#define LINE_WIDTH 10

static void
measure (const char *what, const char *name, const guint8 *data, gsize size)
{
  const double start = carom_get_processor_time ();
  g_autoptr (CaromImage) image = carom_test_load_image (name, data, size, NULL);
  const CaromWall wall = carom_image_suggest_wall (image);
  const double middle = carom_get_processor_time ();
  g_autoptr (CaromMaze) maze = carom_image_to_maze (image, wall, NULL);

  g_assert_nonnull (maze);
  g_print ("%-28s read in %4.0f ms, and each choice of walls in %3.0f ms\n", what, middle - start,
           carom_get_processor_time () - middle);
}

static void
measure_grid (const char *what, const char *wall, const char *floor)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (int y = 0; y < CAROM_MAX_MAZE_SIDE; y++, g_string_append_c (text, '\n'))
    for (int x = 0; x < CAROM_MAX_MAZE_SIDE; x++)
      g_string_append (text, g_rand_boolean (rand) ? wall : floor);
  measure (what, "grid.txt", (const guint8 *) text->str, text->len);
}

static void
measure_photo (void)
{
  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, PHOTO_WIDTH, PHOTO_HEIGHT);
  guint8 *pixel = gdk_pixbuf_get_pixels (pixbuf);

  for (int y = 0; y < PHOTO_HEIGHT; y++)
    for (int x = 0; x < PHOTO_WIDTH; x++, pixel += 3)
      {
        const gboolean is_line = x % LINE_SPACING < LINE_WIDTH || y % LINE_SPACING < LINE_WIDTH;

        memset (pixel, (80 + 160 * x / PHOTO_WIDTH) / (is_line ? 2 : 1), 3);
      }

  g_autoptr (GByteArray) file = carom_sample_encode (pixbuf, "jpeg");
  measure ("A 12-megapixel photo", "photo.jpg", file->data, file->len);
}

static void
measure_all (void)
{
  measure_grid ("2048x2048 characters", "%", ".");
  measure_grid ("2048x2048 numbers, as CSV", "17,", "-1,");
  measure_photo ();
}

/* As a test, for its scratch folder. */
int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/importing", measure_all);
  return g_test_run ();
}
