#include "core/arena/guards.h"

#include "core/base/sine.h"

#define FRAMES_A_PIXEL 2
#define FRAMES_TO_TURN_BACK 45

int
carom_guard_measure_route (const CaromArenaSetup *setup, const CaromGuard *guard)
{
  int route = carom_walls_try_step (setup, guard->position, guard->heading, guard->patrol).run;

  while (route > 0 &&
         !carom_arena_has_on_screen (carom_point_go (guard->position, guard->heading, route)))
    route--;
  return route;
}

/* It walks to the end of its route, turns on the spot, walks back and turns again. */
static void
patrol (CaromPose *pose, int route, guint frame)
{
  const int walk = route * FRAMES_A_PIXEL;
  const int leg = walk + FRAMES_TO_TURN_BACK;
  const int time = (int) frame % leg;
  const gboolean is_returning = (int) frame / leg % 2 == 1;
  const int walked = is_returning ? walk - MIN (time, walk) : MIN (time, walk);

  pose->position.x += walked * carom_fixed_cos (pose->heading) / FRAMES_A_PIXEL;
  pose->position.y += walked * carom_fixed_sin (pose->heading) / FRAMES_A_PIXEL;
  pose->heading += (is_returning ? 180 : 0) + MAX (time - walk, 0) * 180 / FRAMES_TO_TURN_BACK;
}

CaromPose
carom_guard_get_pose (const CaromArenaSetup *setup, const CaromGuard *guard, guint frame)
{
  CaromPose pose = { guard->position, guard->heading + guard->turn * (int) (frame % 360) };

  if (guard->patrol > 0)
    patrol (&pose, carom_guard_measure_route (setup, guard), frame);

  const int first_arm = pose.heading - guard->width / 2;

  pose.heading = carom_heading_wrap (pose.heading);
  pose.arms[0] = carom_point_go (pose.position, first_arm, guard->range);
  pose.arms[1] = carom_point_go (pose.position, first_arm + guard->width, guard->range);
  return pose;
}

/* By Pythagoras, with no need for the root. */
gboolean
carom_guard_has_in_range (const CaromGuard *guard, const CaromPose *pose, CaromLatticePoint point)
{
  const gint64 dx = point.x - pose->position.x;
  const gint64 dy = point.y - pose->position.y;
  const gint64 range = (gint64) guard->range * CAROM_FIXED_ONE;

  return dx * dx + dy * dy <= range * range;
}

CaromCone
carom_pose_test_cone (const CaromPose *pose, CaromLatticePoint point)
{
  return carom_lattice_test_cone (pose->position, pose->arms[0], pose->arms[1], point);
}

CaromLook
carom_guard_look (const CaromArenaSetup *setup, const CaromGuard *guard, const CaromPose *pose,
                  CaromLatticePoint point)
{
  if (!carom_guard_has_in_range (guard, pose, point))
    return CAROM_LOOK_TOO_FAR;
  if (carom_pose_test_cone (pose, point).region == CAROM_REGION_OUTSIDE)
    return CAROM_LOOK_OUTSIDE_CONE;
  return carom_walls_are_across (setup, pose->position, point) ? CAROM_LOOK_BLOCKED
                                                               : CAROM_LOOK_SEEN;
}
