#include "core/figures/spacing.h"

#include "core/geometry/scratch.h"

#include <math.h>

double
carom_spacing_to_double (CaromSpacing spacing)
{
  return spacing.digit * pow (10, spacing.exponent);
}

CaromSpacing
carom_spacing_at_least (double distance)
{
  CaromSpacing spacing = { 1, (int) floor (log10 (distance)) };

  while (carom_spacing_to_double (spacing) < distance)
    spacing = spacing.digit == 5 ? (CaromSpacing){ 1, spacing.exponent + 1 }
                                 : (CaromSpacing){ spacing.digit == 1 ? 2 : 5, spacing.exponent };
  return spacing;
}

void
carom_spacing_round (CaromSpacing spacing, double target, mpq_ptr value)
{
  carom_number_set_scaled (
      value, round (target / carom_spacing_to_double (spacing)) * spacing.digit, spacing.exponent);
}

void
carom_spacing_step (CaromSpacing spacing, int sign, gboolean aligns, mpq_ptr value)
{
  if (sign == 0)
    return;

  g_auto (CaromRational) step;

  mpq_init (step);
  carom_number_set_scaled (step, sign > 0 ? spacing.digit : -spacing.digit, spacing.exponent);
  if (aligns)
    {
      mpq_div (value, value, step);
      mpz_fdiv_q (mpq_numref (value), mpq_numref (value), mpq_denref (value));
      mpz_set_ui (mpq_denref (value), 1);
      mpq_mul (value, value, step);
    }
  mpq_add (value, value, step);
}
