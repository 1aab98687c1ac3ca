#include "core/bounce/edit/raster.h"

#include "core/bounce/maze-private.h"

#include <math.h>

void
carom_raster_box (CaromMaze *maze, CaromPixel a, CaromPixel b, gboolean wall)
{
  const int left = MAX (MIN (a.x, b.x), 0);
  const int right = MIN (MAX (a.x, b.x), maze->width - 1);
  const int bottom = MIN (MAX (a.y, b.y), maze->height - 1);

  for (int y = MAX (MIN (a.y, b.y), 0); y <= bottom && left <= right; y++)
    memset (&maze->pixels[carom_maze_index (maze, left, y)], wall != FALSE, right - left + 1);
}

void
carom_raster_frame (CaromMaze *maze, CaromPixel a, CaromPixel b, int size, gboolean wall)
{
  const CaromPixel first = { MIN (a.x, b.x), MIN (a.y, b.y) };
  const CaromPixel last = { MAX (a.x, b.x), MAX (a.y, b.y) };
  const int inset = MIN (size - 1, MIN (last.x - first.x, last.y - first.y));

  carom_raster_box (maze, first, (CaromPixel){ last.x, first.y + inset }, wall);
  carom_raster_box (maze, first, (CaromPixel){ first.x + inset, last.y }, wall);
  carom_raster_box (maze, last, (CaromPixel){ first.x, last.y - inset }, wall);
  carom_raster_box (maze, last, (CaromPixel){ last.x - inset, first.y }, wall);
}

CaromPixel
carom_brush_get_corner (CaromPixel centre, int size)
{
  return (CaromPixel){ centre.x - (size - 1) / 2, centre.y - (size - 1) / 2 };
}

/* The x at which the line from @a to @b meets row @y. Dividing last keeps halves exact. */
static double
find_x (CaromPixel a, CaromPixel b, int y)
{
  return a.y == b.y ? a.x : a.x + ((double) y - a.y) * ((double) b.x - a.x) / ((double) b.y - a.y);
}

static CaromPixel
transpose_if (gboolean transposes, CaromPixel pixel)
{
  return transposes ? (CaromPixel){ pixel.y, pixel.x } : pixel;
}

/* Halves always round up, so that a line is the same from either end. */
void
carom_raster_line (CaromMaze *maze, CaromPixel a, CaromPixel b, int size, gboolean wall)
{
  const gboolean is_flat = fabs ((double) b.x - a.x) > fabs ((double) b.y - a.y);
  const CaromPixel from = transpose_if (is_flat, a);
  const CaromPixel to = transpose_if (is_flat, b);
  const int last = MIN (MAX (from.y, to.y), (is_flat ? maze->width : maze->height) + size);

  for (int y = MAX (MIN (from.y, to.y), -size); y <= last; y++)
    {
      const CaromPixel centre = { (int) floor (find_x (from, to, y) + 0.5), y };
      const CaromPixel corner = carom_brush_get_corner (transpose_if (is_flat, centre), size);

      carom_raster_box (maze, corner, (CaromPixel){ corner.x + size - 1, corner.y + size - 1 },
                        wall);
    }
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  const double difference = *(const double *) a - *(const double *) b;

  return (difference > 0) - (difference < 0);
}

/* Where the edges cross a row, from left to right. Each pair bounds a stretch of the inside. */
static void
find_crossings (const CaromPixel *corners, guint n_corners, int y, GArray *crossings)
{
  g_array_set_size (crossings, 0);
  for (guint i = 0; i < n_corners; i++)
    {
      const CaromPixel a = corners[i];
      const CaromPixel b = corners[(i + 1) % n_corners];

      if ((a.y <= y) != (b.y <= y))
        {
          const double x = find_x (a, b, y);
          g_array_append_val (crossings, x);
        }
    }
  g_array_sort (crossings, compare_doubles);
}

void
carom_raster_polygon (CaromMaze *maze, const CaromPixel *corners, guint n_corners, gboolean wall)
{
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (double));

  for (int y = 0; y < maze->height; y++)
    {
      find_crossings (corners, n_corners, y, crossings);
      for (guint i = 0; i < crossings->len; i += 2)
        {
          const CaromPixel left = { (int) ceil (g_array_index (crossings, double, i)), y };
          const CaromPixel right = { (int) floor (g_array_index (crossings, double, i + 1)), y };

          if (left.x <= right.x)
            carom_raster_box (maze, left, right, wall);
        }
    }
  for (guint i = 0; i < n_corners; i++)
    carom_raster_line (maze, corners[i], corners[(i + 1) % n_corners], 1, wall);
}

/* Adds a seed for each run of @value in row @y, from @left to @right. */
static void
sow (const CaromMaze *maze, int left, int right, int y, gboolean value, GArray *seeds)
{
  if (y < 0 || y >= maze->height)
    return;

  for (CaromPixel seed = { left, y }; seed.x <= right; seed.x++)
    if (carom_maze_peek (maze, seed.x, y) == value &&
        (seed.x == left || carom_maze_peek (maze, seed.x - 1, y) != value))
      g_array_append_val (seeds, seed);
}

/* Turns over the run of @value that holds @seed, unless another seed got there first. */
static void
flood_run (CaromMaze *maze, CaromPixel seed, gboolean value, GArray *seeds)
{
  CaromPixel left = seed;
  CaromPixel right = seed;

  if (carom_maze_peek (maze, seed.x, seed.y) != value)
    return;

  while (left.x > 0 && carom_maze_peek (maze, left.x - 1, seed.y) == value)
    left.x--;
  while (right.x < maze->width - 1 && carom_maze_peek (maze, right.x + 1, seed.y) == value)
    right.x++;
  carom_raster_box (maze, left, right, !value);
  sow (maze, left.x, right.x, seed.y - 1, value, seeds);
  sow (maze, left.x, right.x, seed.y + 1, value, seeds);
}

void
carom_raster_flood (CaromMaze *maze, CaromPixel seed)
{
  const gboolean was_wall = carom_maze_is_wall (maze, seed.x, seed.y);
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (CaromPixel));

  if (carom_maze_has_pixel (maze, seed.x, seed.y))
    g_array_append_val (seeds, seed);
  while (seeds->len > 0)
    {
      const CaromPixel next = g_array_index (seeds, CaromPixel, seeds->len - 1);

      g_array_set_size (seeds, seeds->len - 1);
      flood_run (maze, next, was_wall, seeds);
    }
}

CaromDirection
carom_direction_nearest (double dx, double dy, CaromWays ways)
{
  /* Direction 1 is left, half a turn from where angles start. */
  const double turns = atan2 (dy, dx) / (2 * G_PI) + 0.5;

  if (dx == 0 && dy == 0)
    return CAROM_DIRECTION_NONE;
  return carom_direction_from_number ((int) lround (turns * ways) % (int) ways + 1, ways);
}

CaromPixel
carom_snap_to_45_degrees (CaromPixel from, CaromPixel to)
{
  const CaromPixel offset = { to.x - from.x, to.y - from.y };
  const CaromPixel step =
      carom_direction_steps[carom_direction_nearest (offset.x, offset.y, CAROM_EIGHT_WAYS)];
  const gint64 along = (gint64) offset.x * step.x + (gint64) offset.y * step.y;
  const int length = (int) (step.x != 0 && step.y != 0 ? along / 2 : along);

  return (CaromPixel){ from.x + length * step.x, from.y + length * step.y };
}
