/* Between exact numbers and those of limited precision. */

#include "core/geometry/number.h"
#include "core/geometry/scratch.h"

#include <float.h>
#include <math.h>

void
carom_number_scale (mpq_ptr value, guint base, int exponent)
{
  mpz_ptr grown = exponent >= 0 ? mpq_numref (value) : mpq_denref (value);
  g_auto (CaromInteger) power;

  mpz_init (power);
  mpz_ui_pow_ui (power, base, ABS (exponent));
  mpz_mul (grown, grown, power);
  mpq_canonicalize (value);
}

void
carom_number_set_scaled (mpq_ptr value, double digits, int exponent)
{
  mpq_set_d (value, digits);
  carom_number_scale (value, 10, exponent);
}

void
carom_number_round (mpz_ptr whole, mpq_srcptr value, guint base, int exponent)
{
  g_auto (CaromRational) scaled;
  g_auto (CaromInteger) rest;

  mpq_init (scaled);
  mpz_init (rest);
  mpq_set (scaled, value);
  carom_number_scale (scaled, base, exponent);
  mpz_fdiv_qr (whole, rest, mpq_numref (scaled), mpq_denref (scaled));
  mpz_mul_2exp (rest, rest, 1);

  const int past_half = mpz_cmp (rest, mpq_denref (scaled));
  if (past_half > 0 || (past_half == 0 && mpz_odd_p (whole)))
    mpz_add_ui (whole, whole, 1);
}

/* The least n for which the magnitude of @value is below 2^n. */
static int
count_bits (mpq_srcptr value)
{
  const int guess =
      (int) mpz_sizeinbase (mpq_numref (value), 2) - (int) mpz_sizeinbase (mpq_denref (value), 2);
  g_auto (CaromRational) scaled;

  mpq_init (scaled);
  mpq_set (scaled, value);
  carom_number_scale (scaled, 2, -guess);
  return guess + (mpz_cmpabs (mpq_numref (scaled), mpq_denref (scaled)) >= 0);
}

/* Not mpq_get_d(), which truncates. */
double
carom_number_to_double (mpq_srcptr value)
{
  const int last_place = MAX (count_bits (value), DBL_MIN_EXP) - DBL_MANT_DIG;
  g_auto (CaromInteger) significand;

  mpz_init (significand);
  carom_number_round (significand, value, 2, -last_place);
  return ldexp (mpz_get_d (significand), last_place);
}
