/* Angles as people read them, in degrees or radians. They are always kept in degrees,
 * where a simple share of a turn is exact. */

#pragma once

#include "core/geometry/number.h"

typedef enum
{
  CAROM_DEGREES,
  CAROM_RADIANS,
} CaromAngleUnit;

/* "135°" or "3π/4"; "36.87°" or "0.64 rad". @is_exact says whether @degrees is. */
CaromShown carom_show_angle (double degrees, gboolean is_exact, CaromAngleUnit unit);
CaromShown carom_show_exact_angle (mpq_srcptr degrees, CaromAngleUnit unit);

/* For a field, in a form that can be typed again. */
char *carom_angle_format (mpq_srcptr degrees, CaromAngleUnit unit);
