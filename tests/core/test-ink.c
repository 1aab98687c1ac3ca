#include "core/bounce/maze-private.h"
#include "tests/support/harness.h"
#include "tests/support/images.h"

#define WIDTH 560
#define HEIGHT 420
#define INK(threshold) ((CaromWall){ CAROM_WALL_INK, threshold })

typedef struct
{
  int left, top, right, bottom, thickness; /* Of the frame that is drawn. */
  double pencil;                           /* The share of the light that it takes away. */
  int shadow;                              /* Where a sharp one ends. */
  int grain;
} Photo;

/* Negative inside the line. */
static int
measure_to_line (const Photo *photo, int x, int y)
{
  const int outside =
      MAX (MAX (photo->left - x, x - photo->right), MAX (photo->top - y, y - photo->bottom));

  return 2 * ABS (outside) - photo->thickness;
}

/* The light falls off to the left, so that the paper there is darker than the pencil on the right.
 */
static CaromImage *
take_photo (const Photo *photo, GRand *rand)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, WIDTH, HEIGHT);

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      {
        const double light = (130 + 110.0 * x / WIDTH) * (x + y / 4 < photo->shadow ? 0.65 : 1);
        const double level = light * (measure_to_line (photo, x, y) < 0 ? 1 - photo->pencil : 1);
        guint8 *row =
            gdk_pixbuf_get_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

        memset (row + (gsize) 3 * x,
                (int) level + g_rand_int_range (rand, -photo->grain, photo->grain + 1), 3);
      }

  g_autoptr (GByteArray) file = carom_sample_encode (pixbuf, "jpeg");
  return carom_test_load_image ("photo.jpg", file->data, file->len, NULL);
}

static void
test_lines_and_nothing_else (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < 8; i++)
    {
      Photo photo = { .left = 30 + 5 * i, .top = 40, .right = 500, .bottom = 380 - 9 * i };

      photo.thickness = g_rand_int_range (rand, 3, 20);
      photo.pencil = g_rand_double_range (rand, 0.25, 0.8);
      photo.shadow = g_rand_int_range (rand, 200, 450);
      photo.grain = g_rand_int_range (rand, 0, 10);

      g_autoptr (CaromImage) image = take_photo (&photo, rand);
      const CaromWall wall = carom_image_suggest_wall (image);
      g_autoptr (CaromMaze) maze = carom_image_to_maze (image, wall, NULL);

      g_assert_cmpint (wall.kind, ==, CAROM_WALL_INK);
      for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
          {
            const int distance = measure_to_line (&photo, x, y);

            if ((distance < -2 || distance > 8) &&
                carom_maze_is_wall (maze, x, y) != (distance < 0))
              g_error ("Photo %d is misread at (%d, %d)", i, x, y);
          }
    }
}

static guint
count_walls (const CaromImage *image, CaromWall wall)
{
  g_autoptr (CaromMaze) maze = carom_image_to_maze (image, wall, NULL);

  return maze->width * maze->height - carom_maze_count_free (maze);
}

static void
test_threshold (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (CaromImage) faint = take_photo (&(Photo){ 40, 40, 500, 380, 6, 0.09, 0, 1 }, rand);

  g_assert_cmpuint (count_walls (faint, INK (CAROM_DEFAULT_THRESHOLD)), ==, 0);
  g_assert_cmpuint (count_walls (faint, INK (5)), >, 8000);
  for (int threshold = CAROM_MIN_THRESHOLD; threshold < 12; threshold++)
    g_assert_cmpuint (count_walls (faint, INK (threshold)), >=,
                      count_walls (faint, INK (threshold + 1)));
}

static void
test_clean_drawing_stays_dark (void)
{
  g_autoptr (CaromMaze) maze = carom_maze_new (200, 200);

  for (int i = 0; i < 200 * 90; i++)
    carom_maze_set_wall (maze, i % 200, i / 200, TRUE);

  g_autoptr (GdkPixbuf) pixbuf = carom_sample_pixbuf (maze);
  g_autoptr (GByteArray) file = carom_sample_encode (pixbuf, "jpeg");
  g_autoptr (CaromImage) image = carom_test_load_image ("a.jpg", file->data, file->len, NULL);

  g_assert_cmpint (carom_image_suggest_wall (image).kind, ==, CAROM_WALL_DARK);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/ink/lines-and-nothing-else", test_lines_and_nothing_else);
  g_test_add_func ("/ink/threshold", test_threshold);
  g_test_add_func ("/ink/clean-drawing-stays-dark", test_clean_drawing_stays_dark);
  return g_test_run ();
}
