/* A round distance: 1, 2 or 5 times a power of ten. Its multiples are short decimals. */

#pragma once

#include "core/geometry/number.h"

typedef struct
{
  int digit;
  int exponent;
} CaromSpacing;

CaromSpacing carom_spacing_at_least (double distance);
double carom_spacing_to_double (CaromSpacing spacing);

/* Sets @value to the multiple that is nearest to @target. */
void carom_spacing_round (CaromSpacing spacing, double target, mpq_ptr value);

/* Moves @value by one spacing, in the sense of @sign; if @aligns, to the next multiple instead. */
void carom_spacing_step (CaromSpacing spacing, int sign, gboolean aligns, mpq_ptr value);
