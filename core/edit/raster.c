#include "core/edit/raster.h"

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

void
carom_raster_line (CaromMaze *maze, CaromPixel a, CaromPixel b, int size, gboolean wall)
{
  const int n_steps = MAX (abs (b.x - a.x), abs (b.y - a.y));

  for (int i = 0; i <= n_steps; i++)
    {
      const double along = (double) i / MAX (n_steps, 1);
      const CaromPixel centre = { a.x + (int) lround (along * (b.x - a.x)),
                                  a.y + (int) lround (along * (b.y - a.y)) };
      const CaromPixel corner = carom_brush_get_corner (centre, size);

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
          const double x = a.x + (double) (y - a.y) * (b.x - a.x) / (b.y - a.y);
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

void
carom_raster_flood (CaromMaze *maze, CaromPixel seed)
{
  const gboolean was_wall = carom_maze_is_wall (maze, seed.x, seed.y);
  g_autoptr (GArray) frontier = g_array_new (FALSE, FALSE, sizeof (CaromPixel));

  if (!carom_maze_has_pixel (maze, seed.x, seed.y))
    return;

  carom_maze_set_wall (maze, seed.x, seed.y, !was_wall);
  g_array_append_val (frontier, seed);
  for (guint i = 0; i < frontier->len; i++)
    for (CaromDirection side = CAROM_DIRECTION_LEFT; side <= CAROM_N_DIRECTIONS; side += 2)
      {
        const CaromPixel here = g_array_index (frontier, CaromPixel, i);
        const CaromPixel next = { here.x + carom_direction_steps[side].x,
                                  here.y + carom_direction_steps[side].y };

        if (carom_maze_has_pixel (maze, next.x, next.y) &&
            carom_maze_peek (maze, next.x, next.y) == was_wall)
          {
            maze->pixels[carom_maze_index (maze, next.x, next.y)] = !was_wall;
            g_array_append_val (frontier, next);
          }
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
  const int length = (offset.x * step.x + offset.y * step.y) / (step.x != 0 && step.y != 0 ? 2 : 1);

  return (CaromPixel){ from.x + length * step.x, from.y + length * step.y };
}
