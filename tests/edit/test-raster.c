#include "core/bounce/edit/raster.h"
#include "core/bounce/maze-private.h"
#include "tests/edit/setups.h"
#include "tests/support/harness.h"

#include <math.h>

#define N_TRIALS 1000
#define SIDE 12
#define MARGIN 20
#define FAR 1000000000
#define N_CORNERS 5

typedef struct
{
  CaromPixel corners[N_CORNERS];
  int size;
} Figure;

typedef void Draw (CaromMaze *maze, const Figure *figure, gboolean wall);

static void
draw_box (CaromMaze *maze, const Figure *figure, gboolean wall)
{
  carom_raster_box (maze, figure->corners[0], figure->corners[1], wall);
}

static void
draw_frame (CaromMaze *maze, const Figure *figure, gboolean wall)
{
  carom_raster_frame (maze, figure->corners[0], figure->corners[1], figure->size, wall);
}

static void
draw_line (CaromMaze *maze, const Figure *figure, gboolean wall)
{
  carom_raster_line (maze, figure->corners[0], figure->corners[1], figure->size, wall);
}

static void
draw_polygon (CaromMaze *maze, const Figure *figure, gboolean wall)
{
  carom_raster_polygon (maze, figure->corners, N_CORNERS, wall);
}

typedef struct
{
  const char *name;
  Draw *draw;
  Figure figure;
  const char *picture;
} Example;

/* clang-format off */
static const Example examples[] = {
  { "box", draw_box, { { { 3, 2 }, { 1, 1 } } },
    ".....\n"
    ".###.\n"
    ".###.\n" },
  { "box-outside", draw_box, { { { 5, 0 }, { FAR, 1 } } },
    ".....\n"
    ".....\n" },
  { "frame", draw_frame, { { { 0, 4 }, { 5, 0 } }, 2 },
    "######.\n"
    "######.\n"
    "##..##.\n"
    "######.\n"
    "######.\n" },
  { "frame-thicker-than-it-is-tall", draw_frame, { { { 1, 1 }, { 4, 2 } }, 9 },
    "......\n"
    ".####.\n"
    ".####.\n"
    "......\n" },
  { "frame-from-afar", draw_frame, { { { -FAR, -FAR }, { 2, 1 } }, 1 },
    "..#.\n"
    "###.\n"
    "....\n" },
  { "dot", draw_line, { { { 1, 1 }, { 1, 1 } }, 2 },
    "....\n"
    ".##.\n"
    ".##.\n" },
  { "shallow-line", draw_line, { { { 0, 0 }, { 6, 2 } }, 1 },
    "##.....\n"
    "..###..\n"
    ".....##\n" },
  { "thick-line", draw_line, { { { 1, 1 }, { 3, 3 } }, 3 },
    "###..\n"
    "####.\n"
    "#####\n"
    ".####\n"
    "..###\n" },
  { "line-from-afar", draw_line, { { { -FAR, FAR + 2 }, { FAR, 2 - FAR } }, 1 },
    "..#.\n"
    ".#..\n"
    "#...\n" },
  { "notched-polygon", draw_polygon, { { { 0, 0 }, { 3, 3 }, { 6, 0 }, { 6, 4 }, { 0, 4 } } },
    "#.....#.\n"
    "##...##.\n"
    "###.###.\n"
    "#######.\n"
    "#######.\n" },
  { "polygon-from-afar", draw_polygon,
    { { { -FAR, -FAR }, { FAR, FAR }, { 0, FAR }, { -FAR, FAR }, { -FAR, 0 } } },
    "#...\n"
    "##..\n"
    "###.\n" },
};
/* clang-format on */

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (CaromMaze) expected = carom_sample_maze (example->picture);
  g_autoptr (CaromMaze) maze = carom_maze_new (expected->width, expected->height);

  example->draw (maze, &example->figure, TRUE);
  carom_assert_same_maze (maze, expected);
}

static CaromPixel
pick_pixel (GRand *rand, int min, int max)
{
  const int x = g_rand_int_range (rand, min, max);

  return (CaromPixel){ x, g_rand_int_range (rand, min, max) };
}

static Figure
pick_figure (GRand *rand, int min, int max)
{
  Figure figure = { .size = g_rand_int_range (rand, 1, 7) };

  for (guint i = 0; i < N_CORNERS; i++)
    figure.corners[i] = pick_pixel (rand, min, max);
  return figure;
}

static Figure
shift (Figure figure, int distance)
{
  for (guint i = 0; i < N_CORNERS; i++)
    figure.corners[i] =
        (CaromPixel){ figure.corners[i].x + distance, figure.corners[i].y + distance };
  return figure;
}

typedef struct
{
  const char *name;
  Draw *draw;
} Shape;

static const Shape shapes[] = {
  { "box", draw_box },
  { "frame", draw_frame },
  { "line", draw_line },
  { "polygon", draw_polygon },
};

static void
test_the_edge_only_crops (gconstpointer data)
{
  const Shape *shape = data;
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (guint i = 0; i < N_TRIALS; i++)
    {
      const Figure figure = pick_figure (rand, -MARGIN / 2, SIDE + MARGIN / 2);
      const Figure shifted = shift (figure, MARGIN);
      const int width = g_rand_int_range (rand, 1, SIDE);
      g_autoptr (CaromMaze) maze = carom_maze_new (width, SIDE - width);
      g_autoptr (CaromMaze) crop = carom_maze_copy (maze);
      g_autoptr (CaromMaze) whole = carom_maze_new (SIDE + 2 * MARGIN, SIDE + 2 * MARGIN);

      shape->draw (maze, &figure, TRUE);
      shape->draw (whole, &shifted, TRUE);
      for (int y = 0; y < crop->height; y++)
        for (int x = 0; x < crop->width; x++)
          carom_maze_set_wall (crop, x, y, carom_maze_is_wall (whole, x + MARGIN, y + MARGIN));
      carom_assert_same_maze (maze, crop);
    }
}

/* Corners 0 and 1 change places, and a polygon goes round the other way. */
static Figure
reverse (const Figure *figure)
{
  Figure reversed = *figure;

  for (guint i = 0; i < N_CORNERS; i++)
    reversed.corners[i] = figure->corners[(N_CORNERS + 1 - i) % N_CORNERS];
  return reversed;
}

static void
test_erasing_backwards_leaves_nothing (gconstpointer data)
{
  const Shape *shape = data;
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (CaromMaze) maze = carom_maze_new (SIDE, SIDE);

  for (guint i = 0; i < N_TRIALS; i++)
    {
      const Figure figure = pick_figure (rand, 0, SIDE);
      const Figure reversed = reverse (&figure);

      shape->draw (maze, &figure, TRUE);
      g_assert_true (carom_maze_is_wall (maze, figure.corners[0].x, figure.corners[0].y));
      shape->draw (maze, &reversed, FALSE);
      g_assert_cmpuint (carom_maze_count_free (maze), ==, (guint) (SIDE * SIDE));
    }
}

/* Twice the signed area of the triangle. */
static int
cross (CaromPixel a, CaromPixel b, CaromPixel p)
{
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static void
test_thin_line_keeps_within_half_a_pixel (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (guint i = 0; i < N_TRIALS; i++)
    {
      g_autoptr (CaromMaze) maze = carom_maze_new (SIDE, SIDE);
      const CaromPixel a = pick_pixel (rand, 0, SIDE);
      const CaromPixel b = pick_pixel (rand, 0, SIDE);
      const int length = MAX (abs (b.x - a.x), abs (b.y - a.y));

      carom_raster_line (maze, a, b, 1, TRUE);
      g_assert_cmpint (SIDE * SIDE - (int) carom_maze_count_free (maze), ==, length + 1);
      for (int n = 0; n < SIDE * SIDE; n++)
        if (carom_maze_is_wall (maze, n % SIDE, n / SIDE))
          g_assert_cmpint (abs (2 * cross (a, b, (CaromPixel){ n % SIDE, n / SIDE })), <=, length);
    }
}

/* By the even-odd rule: whether an odd number of a fan's triangles hold the pixel. The fan's apex
 * is in line with no two pixels. */
static gboolean
is_inside (const Figure *figure, CaromPixel pixel)
{
  const CaromPixel apex = { -1009, -1201 };
  gboolean inside = FALSE;

  for (guint i = 0; i < N_CORNERS; i++)
    {
      const CaromPixel a = figure->corners[i];
      const CaromPixel b = figure->corners[(i + 1) % N_CORNERS];
      const gboolean side = cross (a, b, pixel) > 0;

      inside ^= (cross (apex, a, pixel) > 0) == side && (cross (b, apex, pixel) > 0) == side;
    }
  return inside;
}

static void
test_polygon_is_its_outline_and_inside (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (guint i = 0; i < N_TRIALS; i++)
    {
      const Figure figure = pick_figure (rand, -3, SIDE + 3);
      g_autoptr (CaromMaze) maze = carom_maze_new (SIDE, SIDE);
      g_autoptr (CaromMaze) expected = carom_maze_new (SIDE, SIDE);

      for (int n = 0; n < SIDE * SIDE; n++)
        carom_maze_set_wall (expected, n % SIDE, n / SIDE,
                             is_inside (&figure, (CaromPixel){ n % SIDE, n / SIDE }));
      for (guint n = 0; n < N_CORNERS; n++)
        carom_raster_line (expected, figure.corners[n], figure.corners[(n + 1) % N_CORNERS], 1,
                           TRUE);
      draw_polygon (maze, &figure, TRUE);
      carom_assert_same_maze (maze, expected);
    }
}

static void
flood_by_recursion (CaromMaze *maze, int x, int y, gboolean was_wall)
{
  if (!carom_maze_contains (maze, x, y) || carom_maze_is_wall (maze, x, y) != was_wall)
    return;

  carom_maze_set_wall (maze, x, y, !was_wall);
  flood_by_recursion (maze, x - 1, y, was_wall);
  flood_by_recursion (maze, x + 1, y, was_wall);
  flood_by_recursion (maze, x, y - 1, was_wall);
  flood_by_recursion (maze, x, y + 1, was_wall);
}

static void
test_flood_spreads_side_to_side (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (guint i = 0; i < N_TRIALS; i++)
    {
      g_autoptr (CaromMaze) maze = carom_sample_random_maze (rand);
      g_autoptr (CaromMaze) expected = carom_maze_copy (maze);
      const CaromPixel seed = pick_pixel (rand, -2, SIDE);

      flood_by_recursion (expected, seed.x, seed.y, carom_maze_is_wall (maze, seed.x, seed.y));
      carom_raster_flood (maze, seed);
      carom_assert_same_maze (maze, expected);
    }
}

static void
test_flood_fills_the_largest_maze (void)
{
  g_autoptr (CaromMaze) maze = carom_maze_new (2048, 2048);

  carom_raster_flood (maze, (CaromPixel){ 1000, 1000 });
  g_assert_cmpuint (carom_maze_count_free (maze), ==, 0);
}

static double
get_cosine (CaromPixel vector, CaromDirection direction)
{
  const CaromPixel step = carom_direction_steps[direction];

  return (vector.x * step.x + vector.y * step.y) / hypot (step.x, step.y) /
         hypot (vector.x, vector.y);
}

static void
test_nearest_direction (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  g_assert_cmpint (carom_direction_nearest (0, 0, CAROM_EIGHT_WAYS), ==, CAROM_DIRECTION_NONE);
  g_assert_cmpint (carom_direction_nearest (-1, -0.0, CAROM_EIGHT_WAYS), ==, CAROM_DIRECTION_LEFT);
  for (guint i = 0; i < N_TRIALS; i++)
    {
      const CaromWays ways = i % 2 == 0 ? CAROM_FOUR_WAYS : CAROM_EIGHT_WAYS;
      const CaromPixel vector = pick_pixel (rand, -500, 500);
      const CaromDirection nearest = carom_direction_nearest (vector.x, vector.y, ways);

      g_assert_cmpint (carom_direction_to_number (nearest, ways), >, 0);
      g_assert_cmpfloat (get_cosine (vector, nearest), >, cos (G_PI / ways) - 1e-9);
    }
}

static const struct
{
  CaromPixel offset, snapped;
} snaps[] = {
  { { 0, 0 }, { 0, 0 } },
  { { 10, 4 }, { 10, 0 } },
  { { 10, 6 }, { 8, 8 } },
  { { -3, -9 }, { 0, -9 } },
  { { -7, 9 }, { -8, 8 } },
  { { -9, -1 }, { -9, 0 } },
  { { 2 * FAR, -FAR }, { FAR / 2 * 3, -FAR / 2 * 3 } },
};

static void
test_snapping (void)
{
  const CaromPixel from = { 5, -7 };

  for (guint i = 0; i < G_N_ELEMENTS (snaps); i++)
    {
      const CaromPixel to = { from.x + snaps[i].offset.x, from.y + snaps[i].offset.y };
      const CaromPixel snapped = carom_snap_to_45_degrees (from, to);

      g_assert_cmpint (snapped.x - from.x, ==, snaps[i].snapped.x);
      g_assert_cmpint (snapped.y - from.y, ==, snaps[i].snapped.y);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/raster/example", examples, test_example);
  carom_test_add_cases ("/raster/the-edge-only-crops", shapes, test_the_edge_only_crops);
  carom_test_add_cases ("/raster/erasing-backwards-leaves-nothing", shapes,
                        test_erasing_backwards_leaves_nothing);
  g_test_add_func ("/raster/thin-line-keeps-within-half-a-pixel",
                   test_thin_line_keeps_within_half_a_pixel);
  g_test_add_func ("/raster/polygon-is-its-outline-and-inside",
                   test_polygon_is_its_outline_and_inside);
  g_test_add_func ("/raster/flood-spreads-side-to-side", test_flood_spreads_side_to_side);
  g_test_add_func ("/raster/flood-fills-the-largest-maze", test_flood_fills_the_largest_maze);
  g_test_add_func ("/raster/nearest-direction", test_nearest_direction);
  g_test_add_func ("/raster/snapping", test_snapping);
  return g_test_run ();
}
