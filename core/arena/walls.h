/* How walls stop a step or a line of sight, and how they turn a ball. All of it is in integers. */

#pragma once

#include "core/arena/setup.h"

#define CAROM_NO_WALL G_MAXUINT

/* A ball's step for one frame. A whole number of pixels along a heading is exact in fixed point, so
 * the ball ends on the very segment that was tested. */
typedef struct
{
  CaromLatticePoint from, to;
  int heading;
  guint wall; /* The first that it meets. */
  int run;    /* How many whole pixels it can go, short of that wall. */
} CaromArenaStep;

CaromLatticePoint carom_point_go (CaromLatticePoint from, int heading, int pixels);

/* The whole heading that is nearest to a vector's. Each component is less than 2⁴⁸ in size. */
int carom_heading_find_nearest (gint64 dx, gint64 dy);

CaromArenaStep carom_walls_try_step (const CaromArenaSetup *setup, CaromLatticePoint from,
                                     int heading, int pixels);

gboolean carom_walls_are_across (const CaromArenaSetup *setup, CaromLatticePoint from,
                                 CaromLatticePoint to);
/* The first wall that meets the segment, or CAROM_NO_WALL. */
guint carom_walls_find_across (const CaromArenaSetup *setup, CaromLatticePoint from,
                               CaromLatticePoint to);

/* Twice the wall's angle, to the nearest degree, from 0 to 359. */
int carom_wall_get_double_angle (CaromArenaWall wall);

/* The heading with which a ball leaves the wall that @step meets. */
int carom_wall_mirror (CaromArenaWall wall, const CaromArenaStep *step);

/* The heading with the longest clear run, and of several such the nearest to @heading. */
int carom_walls_find_way_out (const CaromArenaSetup *setup, CaromLatticePoint from, int heading);
