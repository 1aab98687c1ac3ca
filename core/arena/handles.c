#include "core/arena/handles.h"

#include <math.h>

#define AIM_LENGTH 16
#define LEAST_RANGE 8

static const CaromLatticePoint far_corner = { CAROM_ARENA_WIDTH * CAROM_FIXED_ONE,
                                              CAROM_ARENA_HEIGHT *CAROM_FIXED_ONE };

CaromArenaHandle
carom_arena_handle_get_body (CaromArenaHandle handle)
{
  if (handle.grip >= CAROM_ARENA_GRIP_WALL_START)
    handle.grip = CAROM_ARENA_GRIP_WALL;
  else if (handle.grip >= CAROM_ARENA_GRIP_GUARD)
    handle.grip = CAROM_ARENA_GRIP_GUARD;
  else if (handle.grip >= CAROM_ARENA_GRIP_BALL)
    handle.grip = CAROM_ARENA_GRIP_BALL;
  return handle;
}

static guint
count_things (const CaromArenaSetup *setup, CaromArenaGrip grip)
{
  if (grip >= CAROM_ARENA_GRIP_WALL_START)
    return setup->n_walls;
  if (grip >= CAROM_ARENA_GRIP_GUARD)
    return setup->n_guards;
  return grip >= CAROM_ARENA_GRIP_BALL ? setup->n_balls : 0;
}

gboolean
carom_arena_handle_exists (const CaromArenaSetup *setup, CaromArenaHandle handle)
{
  return handle.index < count_things (setup, handle.grip) &&
         (handle.grip != CAROM_ARENA_GRIP_GUARD_ROUTE || setup->guards[handle.index].patrol > 0);
}

/* Along a heading, but no further than the screen's edge, so that it can always be reached. */
static CaromLatticePoint
go_on_screen (CaromLatticePoint from, int heading, int pixels)
{
  while (pixels > LEAST_RANGE &&
         !carom_arena_has_on_screen (carom_point_go (from, heading, pixels)))
    pixels--;
  return carom_point_go (from, heading, pixels);
}

static CaromLatticePoint
locate_on_guard (const CaromArenaSetup *setup, const CaromGuard *guard, guint frame,
                 CaromArenaGrip grip)
{
  const CaromPose pose = carom_guard_get_pose (setup, guard, frame);

  switch (grip)
    {
    case CAROM_ARENA_GRIP_GUARD_AIM:
      return go_on_screen (pose.position, pose.heading, guard->range);
    case CAROM_ARENA_GRIP_GUARD_WIDTH:
      return go_on_screen (pose.position, pose.heading + (guard->width + 1) / 2, guard->range);
    case CAROM_ARENA_GRIP_GUARD_ROUTE:
      return carom_point_go (guard->position, guard->heading,
                             carom_guard_measure_route (setup, guard));
    default:
      return pose.position;
    }
}

CaromLatticePoint
carom_arena_handle_locate (const CaromArenaSetup *setup, guint frame, CaromArenaHandle handle)
{
  const guint i = handle.index;

  switch (handle.grip)
    {
    case CAROM_ARENA_GRIP_BALL:
      return setup->balls[i].position;
    case CAROM_ARENA_GRIP_BALL_AIM:
      return carom_point_go (setup->balls[i].position, setup->balls[i].heading, AIM_LENGTH);
    case CAROM_ARENA_GRIP_WALL_START:
      return setup->walls[i].a;
    case CAROM_ARENA_GRIP_WALL_END:
      return setup->walls[i].b;
    case CAROM_ARENA_GRIP_WALL:
      return (CaromLatticePoint){ (setup->walls[i].a.x + setup->walls[i].b.x) / 2,
                                  (setup->walls[i].a.y + setup->walls[i].b.y) / 2 };
    default:
      return locate_on_guard (setup, &setup->guards[i], frame, handle.grip);
    }
}

/* All of them, after one that is none, with each thing's together. */
static GArray *
list_handles (const CaromArenaSetup *setup)
{
  static const CaromArenaGrip firsts[] = { CAROM_ARENA_GRIP_BALL, CAROM_ARENA_GRIP_GUARD,
                                           CAROM_ARENA_GRIP_WALL_START, CAROM_N_ARENA_GRIPS };
  GArray *handles = g_array_new (FALSE, TRUE, sizeof (CaromArenaHandle));

  g_array_set_size (handles, 1);
  for (const CaromArenaGrip *first = firsts; *first != CAROM_N_ARENA_GRIPS; first++)
    for (guint index = 0; index < count_things (setup, *first); index++)
      for (CaromArenaHandle handle = { *first, index }; handle.grip < first[1]; handle.grip++)
        if (carom_arena_handle_exists (setup, handle))
          g_array_append_val (handles, handle);
  return handles;
}

CaromArenaHandle
carom_arena_handle_get_next (const CaromArenaSetup *setup, CaromArenaHandle handle, int sense)
{
  g_autoptr (GArray) handles = list_handles (setup);
  guint i = handles->len - 1;

  while (i > 0 && !carom_arena_handle_equal (g_array_index (handles, CaromArenaHandle, i), handle))
    i--;
  return g_array_index (handles, CaromArenaHandle, (i + handles->len + sense) % handles->len);
}

static double
measure (CaromLatticePoint a, CaromLatticePoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static double
measure_to_wall (CaromArenaWall wall, CaromLatticePoint point)
{
  const double dx = wall.b.x - wall.a.x;
  const double dy = wall.b.y - wall.a.y;
  const double along =
      ((point.x - wall.a.x) * dx + (point.y - wall.a.y) * dy) / (dx * dx + dy * dy);
  const double share = CLAMP (along, 0, 1);

  return hypot (wall.a.x + share * dx - point.x, wall.a.y + share * dy - point.y);
}

CaromArenaHandle
carom_arena_handle_pick (const CaromArenaSetup *setup, guint frame, CaromLatticePoint point,
                         CaromFixed reach)
{
  g_autoptr (GArray) handles = list_handles (setup);
  CaromArenaHandle best = { CAROM_ARENA_GRIP_NONE };
  double least = INFINITY;

  for (guint i = 1; i < handles->len; i++)
    {
      const CaromArenaHandle handle = g_array_index (handles, CaromArenaHandle, i);
      const gboolean is_wall = handle.grip == CAROM_ARENA_GRIP_WALL;
      const double distance =
          is_wall ? measure_to_wall (setup->walls[handle.index], point)
                  : measure (carom_arena_handle_locate (setup, frame, handle), point);
      /* A point in reach comes before any wall. */
      const double rank = is_wall ? distance + reach : distance;

      if (distance <= reach && rank < least)
        {
          best = handle;
          least = rank;
        }
    }
  return best;
}

static CaromFixed
round_to_pixel (CaromFixed value)
{
  return (CaromFixed) lround (carom_fixed_to_double (value)) * CAROM_FIXED_ONE;
}

static CaromLatticePoint
snap_to_pixel (CaromLatticePoint point)
{
  return (CaromLatticePoint){ round_to_pixel (CLAMP (point.x, 0, far_corner.x)),
                              round_to_pixel (CLAMP (point.y, 0, far_corner.y)) };
}

/* The end at @own, which is being moved, does not count. It may be NULL. */
static CaromLatticePoint
snap_to_end (const CaromArenaSetup *setup, CaromLatticePoint point, CaromFixed reach,
             const CaromLatticePoint *own)
{
  CaromLatticePoint best = snap_to_pixel (point);
  double least = reach;

  for (guint i = 0; i < 2 * setup->n_walls; i++)
    {
      const CaromLatticePoint end = i % 2 == 0 ? setup->walls[i / 2].a : setup->walls[i / 2].b;

      if (measure (end, point) < least && (own == NULL || !carom_lattice_point_equal (end, *own)))
        {
          best = end;
          least = measure (end, point);
        }
    }
  return best;
}

CaromLatticePoint
carom_arena_snap (const CaromArenaSetup *setup, CaromLatticePoint point, CaromFixed reach)
{
  return snap_to_end (setup, point, reach, NULL);
}

static void
move_corner (CaromArenaSetup *setup, CaromLatticePoint from, CaromLatticePoint to)
{
  for (CaromArenaWall *wall = setup->walls; wall < setup->walls + setup->n_walls; wall++)
    if (carom_lattice_point_equal (wall->a, from))
      wall->a = to;
    else if (carom_lattice_point_equal (wall->b, from))
      wall->b = to;
}

/* By whole pixels, and only as far as keeps both ends on the screen. */
static void
slide (CaromFixed *a, CaromFixed *b, CaromFixed wish, CaromFixed limit)
{
  const CaromFixed shift = CLAMP (round_to_pixel (wish), -MIN (*a, *b), limit - MAX (*a, *b));

  *a += shift;
  *b += shift;
}

static int
find_heading (CaromLatticePoint from, CaromLatticePoint to)
{
  return carom_heading_find_nearest (to.x - from.x, to.y - from.y);
}

static int
count_pixels (CaromLatticePoint from, CaromLatticePoint to, int least)
{
  const int pixels = (int) lround (measure (from, to) / CAROM_FIXED_ONE);

  return CLAMP (pixels, least, CAROM_ARENA_MAX_LENGTH);
}

static void
drag_guard (CaromGuard *guard, const CaromPose *pose, CaromArenaGrip grip, CaromLatticePoint target)
{
  const int turn = carom_heading_wrap (find_heading (pose->position, target) - pose->heading);

  switch (grip)
    {
    case CAROM_ARENA_GRIP_GUARD_AIM:
      /* A patrol faces along its route. */
      if (guard->patrol == 0)
        guard->heading = carom_heading_wrap (guard->heading + turn);
      guard->range = count_pixels (pose->position, target, LEAST_RANGE);
      break;
    case CAROM_ARENA_GRIP_GUARD_WIDTH:
      guard->width = 2 * CLAMP (MIN (turn, 360 - turn), 1, 179);
      break;
    case CAROM_ARENA_GRIP_GUARD_ROUTE:
      guard->heading = find_heading (guard->position, target);
      guard->patrol = count_pixels (guard->position, target, 1);
      break;
    default:
      guard->position =
          snap_to_pixel ((CaromLatticePoint){ guard->position.x + target.x - pose->position.x,
                                              guard->position.y + target.y - pose->position.y });
    }
}

void
carom_arena_handle_drag (CaromArenaSetup *setup, guint frame, CaromArenaHandle handle,
                         CaromLatticePoint target, CaromFixed reach)
{
  const CaromLatticePoint from = carom_arena_handle_locate (setup, frame, handle);
  const guint i = handle.index;

  if (handle.grip == CAROM_ARENA_GRIP_BALL)
    setup->balls[i].position = snap_to_pixel (target);
  else if (handle.grip == CAROM_ARENA_GRIP_BALL_AIM)
    setup->balls[i].heading = find_heading (setup->balls[i].position, target);
  else if (handle.grip == CAROM_ARENA_GRIP_WALL)
    {
      slide (&setup->walls[i].a.x, &setup->walls[i].b.x, target.x - from.x, far_corner.x);
      slide (&setup->walls[i].a.y, &setup->walls[i].b.y, target.y - from.y, far_corner.y);
    }
  else if (handle.grip >= CAROM_ARENA_GRIP_WALL_START)
    move_corner (setup, from, snap_to_end (setup, target, reach, &from));
  else
    {
      const CaromPose pose = carom_guard_get_pose (setup, &setup->guards[i], frame);

      drag_guard (&setup->guards[i], &pose, handle.grip, target);
    }
}

static void
close_gap (gpointer items, gsize size, guint *n_items, guint index)
{
  guint8 *gap = (guint8 *) items + index * size;

  memmove (gap, gap + size, (--*n_items - index) * size);
}

void
carom_arena_handle_remove (CaromArenaSetup *setup, CaromArenaHandle handle)
{
  const CaromArenaGrip body = carom_arena_handle_get_body (handle).grip;

  g_return_if_fail (carom_arena_handle_exists (setup, handle));

  if (body == CAROM_ARENA_GRIP_BALL)
    close_gap (setup->balls, sizeof *setup->balls, &setup->n_balls, handle.index);
  else if (body == CAROM_ARENA_GRIP_GUARD)
    close_gap (setup->guards, sizeof *setup->guards, &setup->n_guards, handle.index);
  else
    close_gap (setup->walls, sizeof *setup->walls, &setup->n_walls, handle.index);
}
