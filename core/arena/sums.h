/* The signs and sums behind a ball's last bounce, and behind a guard's look at it. */

#pragma once

#include "core/arena/account.h"
#include "core/figures/working.h"

typedef enum
{
  CAROM_ARENA_SUMS_BOUNCE = 1 << 0,
  CAROM_ARENA_SUMS_LOOK = 1 << 1,
} CaromArenaTopics;

CaromWorking *carom_arena_work (const CaromArenaAccount *account, CaromArenaTopics topics);

/* A wall's angle as a mirror takes it: to the nearest half of a degree, and less than 180. */
double carom_wall_get_angle (CaromArenaWall wall);
