/* Headings and offsets. Few are rational, so they are doubles, but those at whole quarter turns
 * are exact, and any input gives finite angles. */

#pragma once

#include "core/geometry/predicates.h"

typedef struct
{
  gboolean is_defined;
  double degrees; /* In [0, 360), clockwise on a screen from the x axis. */
  double radians;
  double atan2_degrees; /* The same way as atan2 gives it, from −180 to 180. */
  double atan2_radians;
  double cos, sin;
  gboolean is_exact; /* The degrees are: it is a multiple of 45. */
} CaromHeading;

CaromHeading carom_heading_find (CaromVertex o, CaromVertex p);

/* The point at a radius from O, along the heading of P plus an angle. */
typedef struct
{
  CaromHeading heading; /* Of P, plus the angle. */
  double x, y;          /* Infinite if too large for a double. At O if the heading is undefined. */
} CaromOffset;

CaromOffset carom_offset_find (CaromVertex o, CaromVertex p, mpq_srcptr radius, mpq_srcptr degrees);
