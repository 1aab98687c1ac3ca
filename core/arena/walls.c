#include "core/arena/walls.h"

#include "core/base/limits.h"
#include "core/base/sine.h"

CaromLatticePoint
carom_point_go (CaromLatticePoint from, int heading, int pixels)
{
  return (CaromLatticePoint){ from.x + pixels * carom_fixed_cos (heading),
                              from.y + pixels * carom_fixed_sin (heading) };
}

/* The vector is turned into the first quarter, where it lies further to one side of each heading
 * the further that is from its own. */
int
carom_heading_find_nearest (gint64 dx, gint64 dy)
{
  int low = 0;
  int high = 90;

  if (dx < 0 || dy < 0)
    return (carom_heading_find_nearest (dy, -dx) + 90) % 360;

  while (low < high)
    {
      const int middle = (low + high) / 2;
      /* The sum of two neighbours points halfway between them. */
      const gint64 x = carom_fixed_cos (middle) + carom_fixed_cos (middle + 1);
      const gint64 y = carom_fixed_sin (middle) + carom_fixed_sin (middle + 1);

      if (dy * x > dx * y)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* Whether @value is on the same side of 0 as @other, and neither is 0. It takes no branch. */
static inline gboolean
share_a_side (gint64 value, gint64 other)
{
  return ((value ^ other) >= 0) & (value != 0) & (other != 0);
}

/* The next wall from @first on that meets the segment. A pair of equal signs rules most of them
 * out, without the whole test. */
static guint
find_next (const CaromArenaSetup *setup, guint first, CaromLatticePoint from, CaromLatticePoint to)
{
  for (guint i = first; i < setup->n_walls; i++)
    {
      const CaromArenaWall *wall = &setup->walls[i];

      if (!share_a_side (carom_lattice_find_determinant (from, to, wall->a),
                         carom_lattice_find_determinant (from, to, wall->b)) &&
          !share_a_side (carom_lattice_find_determinant (wall->a, wall->b, from),
                         carom_lattice_find_determinant (wall->a, wall->b, to)) &&
          carom_lattice_test_crossing (wall->a, wall->b, from, to).meeting != CAROM_MEETING_APART)
        return i;
    }
  return CAROM_NO_WALL;
}

static gint64
count_blocks (CaromLatticePoint a, CaromLatticePoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

/* How far it is to a wall that lies ahead, rounded up, in strides from @from to @next. The
 * determinant falls by the same amount with each stride, and is 0 at the wall. A way along the
 * wall's own line meets its nearer end. */
static CaromFixed
measure_distance (CaromArenaWall wall, CaromLatticePoint from, CaromLatticePoint next)
{
  const gint64 here = carom_lattice_find_determinant (wall.a, wall.b, from);
  const gint64 fall = here - carom_lattice_find_determinant (wall.a, wall.b, next);
  const gint64 to_end = MIN (count_blocks (from, wall.a), count_blocks (from, wall.b));
  const gint64 whole = fall != 0 ? ABS (here) : to_end;
  const gint64 stride = fall != 0 ? ABS (fall) : count_blocks (from, next);

  /* Only a guard can start on a wall. */
  if (here == 0 &&
      carom_lattice_test_crossing (wall.a, wall.b, from, from).meeting != CAROM_MEETING_APART)
    return 0;
  return (CaromFixed) ((whole * CAROM_FIXED_ONE + stride - 1) / stride);
}

/* The nearest wall that meets the segment, with its @distance as above. */
static guint
find_nearest (const CaromArenaSetup *setup, CaromLatticePoint from, CaromLatticePoint to,
              CaromLatticePoint next, CaromFixed *distance)
{
  guint nearest = CAROM_NO_WALL;

  for (guint i = find_next (setup, 0, from, to); i != CAROM_NO_WALL;
       i = find_next (setup, i + 1, from, to))
    {
      const CaromFixed own = measure_distance (setup->walls[i], from, next);

      if (nearest == CAROM_NO_WALL || own < *distance)
        {
          nearest = i;
          *distance = own;
        }
    }
  return nearest;
}

CaromArenaStep
carom_walls_try_step (const CaromArenaSetup *setup, CaromLatticePoint from, int heading, int pixels)
{
  const CaromLatticePoint to = carom_point_go (from, heading, pixels);
  CaromFixed distance = 0;
  const guint wall = find_nearest (setup, from, to, carom_point_go (from, heading, 1), &distance);

  return (CaromArenaStep){ from, to, heading, wall,
                           wall == CAROM_NO_WALL ? pixels : (distance - 1) / CAROM_FIXED_ONE };
}

gboolean
carom_walls_are_across (const CaromArenaSetup *setup, CaromLatticePoint from, CaromLatticePoint to)
{
  return find_next (setup, 0, from, to) != CAROM_NO_WALL;
}

guint
carom_walls_find_across (const CaromArenaSetup *setup, CaromLatticePoint from, CaromLatticePoint to)
{
  CaromFixed distance = 0;

  return find_nearest (setup, from, to, to, &distance);
}

/* Squaring a vector, as a complex number, doubles its angle. */
int
carom_wall_get_double_angle (CaromArenaWall wall)
{
  const gint64 dx = wall.b.x - wall.a.x;
  const gint64 dy = wall.b.y - wall.a.y;

  return carom_heading_find_nearest (dx * dx - dy * dy, 2 * dx * dy);
}

/* To which side of the wall a heading leads, from a point on it. */
static int
find_side (CaromArenaWall wall, int heading)
{
  return carom_lattice_find_sign (wall.a, wall.b, carom_point_go (wall.a, heading, 1));
}

int
carom_wall_mirror (CaromArenaWall wall, const CaromArenaStep *step)
{
  const int side = carom_lattice_find_sign (wall.a, wall.b, step->from);
  int heading = carom_wall_get_double_angle (wall) - step->heading;

  /* Met end on, a wall has no face to be a mirror. */
  if (side == 0)
    return carom_heading_wrap (step->heading + 180);

  /* After a graze, rounding may leave the ball heading into the wall still. */
  if (find_side (wall, heading) == -side)
    heading += find_side (wall, heading + 1) == side ? 1 : -1;
  return carom_heading_wrap (heading);
}

int
carom_walls_find_way_out (const CaromArenaSetup *setup, CaromLatticePoint from, int heading)
{
  CaromArenaStep best = carom_walls_try_step (setup, from, heading, CAROM_MAX_SPEED);

  for (int i = 1; i < 360 && best.wall != CAROM_NO_WALL; i++)
    {
      const int turn = i % 2 == 1 ? (i + 1) / 2 : -i / 2;
      const CaromArenaStep step =
          carom_walls_try_step (setup, from, carom_heading_wrap (heading + turn), CAROM_MAX_SPEED);

      if (step.run > best.run)
        best = step;
    }
  return best.heading;
}
