/* Where a guard is in any frame, and the three tests by which it sees. */

#pragma once

#include "core/arena/walls.h"

typedef struct
{
  CaromLatticePoint position;
  int heading;
  CaromLatticePoint arms[2]; /* The cone sweeps clockwise from the first. Each is its range long. */
} CaromPose;

/* The test at which a look ends, in the order in which they are made. */
typedef enum
{
  CAROM_LOOK_TOO_FAR,
  CAROM_LOOK_OUTSIDE_CONE,
  CAROM_LOOK_BLOCKED,
  CAROM_LOOK_SEEN,
} CaromLook;

/* How many pixels of its patrol are clear of walls. */
int carom_guard_measure_route (const CaromArenaSetup *setup, const CaromGuard *guard);

CaromPose carom_guard_get_pose (const CaromArenaSetup *setup, const CaromGuard *guard, guint frame);

gboolean carom_guard_has_in_range (const CaromGuard *guard, const CaromPose *pose,
                                   CaromLatticePoint point);
CaromCone carom_pose_test_cone (const CaromPose *pose, CaromLatticePoint point);

CaromLook carom_guard_look (const CaromArenaSetup *setup, const CaromGuard *guard,
                            const CaromPose *pose, CaromLatticePoint point);
