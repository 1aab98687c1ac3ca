/* Angles as people type and read them, in degrees or radians. They are always kept in degrees,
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

/* Reads a decimal in @unit, unless "°" or "rad" follows it, or a multiple of π such as "pi/2" or
 * "−3π/4". On failure @degrees is left alone. */
gboolean carom_angle_parse (const char *text, CaromAngleUnit unit, mpq_ptr degrees, GError **error);

/* For a field, in a form that carom_angle_parse() reads. */
char *carom_angle_format (mpq_srcptr degrees, CaromAngleUnit unit);
