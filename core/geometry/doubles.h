/* Arithmetic in doubles that gives the same on every compiler. */

#pragma once

/* The product is rounded by its trip through memory, so no compiler can fuse it into a sum. */
static inline double
carom_double_multiply (double a, double b)
{
  const volatile double product = a * b;

  return product;
}

static inline int
carom_double_get_sign (double value)
{
  return (value > 0) - (value < 0);
}
