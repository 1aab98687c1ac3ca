/* Fixed-point numbers that count in 4096ths (20.12), as in Petit Computer, the BASIC that the
 * original games were written in. */

#pragma once

#include <glib.h>

typedef gint32 CaromFixed;

#define CAROM_FIXED_ONE 4096

/* Stands for any magnitude of 524288 or more. Every operation passes it on, so a formula needs one
 * check, at its end. */
#define CAROM_FIXED_OVERFLOW G_MININT32

static inline CaromFixed
carom_fixed_from_units (gint64 units)
{
  return ABS (units) <= G_MAXINT32 ? (CaromFixed) units : CAROM_FIXED_OVERFLOW;
}

static inline double
carom_fixed_to_double (CaromFixed a)
{
  return (double) a / CAROM_FIXED_ONE;
}

static inline gboolean
carom_fixed_either_overflowed (CaromFixed a, CaromFixed b)
{
  return a == CAROM_FIXED_OVERFLOW || b == CAROM_FIXED_OVERFLOW;
}

static inline CaromFixed
carom_fixed_add (CaromFixed a, CaromFixed b)
{
  if (carom_fixed_either_overflowed (a, b))
    return CAROM_FIXED_OVERFLOW;
  return carom_fixed_from_units ((gint64) a + b);
}

static inline CaromFixed
carom_fixed_subtract (CaromFixed a, CaromFixed b)
{
  if (carom_fixed_either_overflowed (a, b))
    return CAROM_FIXED_OVERFLOW;
  return carom_fixed_from_units ((gint64) a - b);
}

/* Rounds down. Not by a shift, whose effect on a negative number C leaves open. */
static inline CaromFixed
carom_fixed_multiply (CaromFixed a, CaromFixed b)
{
  const gint64 product = (gint64) a * b;

  if (carom_fixed_either_overflowed (a, b))
    return CAROM_FIXED_OVERFLOW;
  return carom_fixed_from_units (product / CAROM_FIXED_ONE - (product % CAROM_FIXED_ONE < 0));
}

/* Rounds toward zero. @b is not 0. */
static inline CaromFixed
carom_fixed_divide (CaromFixed a, CaromFixed b)
{
  if (carom_fixed_either_overflowed (a, b))
    return CAROM_FIXED_OVERFLOW;
  return carom_fixed_from_units ((gint64) a * CAROM_FIXED_ONE / b);
}

/* Keeps fractions, and has the sign of @a. @b is not 0. */
static inline CaromFixed
carom_fixed_remainder (CaromFixed a, CaromFixed b)
{
  return carom_fixed_either_overflowed (a, b) ? CAROM_FIXED_OVERFLOW : a % b;
}
