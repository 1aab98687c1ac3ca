#include "core/geometry/machine.h"

#include "core/base/fixed.h"
#include "core/geometry/doubles.h"
#include "core/geometry/number.h"
#include "core/geometry/scratch.h"

#include <math.h>

/* As a program's text is read: the digits lose what is finer than 1/4096, then get their sign. */
static CaromFixed
to_fixed (mpq_srcptr value)
{
  g_auto (CaromInteger) units;

  mpz_init (units);
  mpz_mul_ui (units, mpq_numref (value), CAROM_FIXED_ONE);
  mpz_tdiv_q (units, units, mpq_denref (value));
  return mpz_cmpabs_ui (units, G_MAXINT32) <= 0 ? (CaromFixed) mpz_get_si (units)
                                                : CAROM_FIXED_OVERFLOW;
}

static CaromFixed
subtract_in_fixed (mpq_srcptr a, mpq_srcptr b)
{
  return carom_fixed_subtract (to_fixed (a), to_fixed (b));
}

static double
subtract_in_doubles (mpq_srcptr a, mpq_srcptr b)
{
  return carom_number_to_double (a) - carom_number_to_double (b);
}

static CaromAnswer
answer_in_fixed (CaromFixed value)
{
  if (value == CAROM_FIXED_OVERFLOW)
    return (CaromAnswer){ CAROM_ANSWER_OVERFLOW };
  return (CaromAnswer){ CAROM_ANSWER_VALUE, carom_fixed_to_double (value) };
}

static CaromAnswer
answer_in_doubles (double value)
{
  if (!isfinite (value))
    return (CaromAnswer){ CAROM_ANSWER_OVERFLOW };
  return (CaromAnswer){ CAROM_ANSWER_VALUE, value == 0 ? 0 : value }; /* Never -0. */
}

CaromAnswer
carom_machine_lor (CaromMachine machine, CaromVertex a, CaromVertex b, CaromVertex p)
{
  if (machine == CAROM_MACHINE_FIXED)
    return answer_in_fixed (carom_fixed_subtract (
        carom_fixed_multiply (subtract_in_fixed (b.y, a.y), subtract_in_fixed (p.x, a.x)),
        carom_fixed_multiply (subtract_in_fixed (p.y, a.y), subtract_in_fixed (b.x, a.x))));

  return answer_in_doubles (
      carom_double_multiply (subtract_in_doubles (b.y, a.y), subtract_in_doubles (p.x, a.x)) -
      carom_double_multiply (subtract_in_doubles (p.y, a.y), subtract_in_doubles (b.x, a.x)));
}

static CaromAnswer
map_in_fixed (CaromMapInput input)
{
  const CaromFixed part = subtract_in_fixed (input.x2, input.x1);
  const CaromFixed whole = subtract_in_fixed (input.x3, input.x1);
  const CaromFixed range = subtract_in_fixed (input.y3, input.y1);

  if (whole == 0)
    return (CaromAnswer){ CAROM_ANSWER_UNDEFINED };
  return answer_in_fixed (carom_fixed_add (
      carom_fixed_multiply (carom_fixed_divide (part, whole), range), to_fixed (input.y1)));
}

static CaromAnswer
map_in_doubles (CaromMapInput input)
{
  const double part = subtract_in_doubles (input.x2, input.x1);
  const double whole = subtract_in_doubles (input.x3, input.x1);
  const double range = subtract_in_doubles (input.y3, input.y1);

  if (whole == 0)
    return (CaromAnswer){ CAROM_ANSWER_UNDEFINED };
  /* The division would hide this overflow, as a share of 0. */
  if (isinf (whole))
    return (CaromAnswer){ CAROM_ANSWER_OVERFLOW };
  return answer_in_doubles (carom_double_multiply (part / whole, range) +
                            carom_number_to_double (input.y1));
}

CaromAnswer
carom_machine_map (CaromMachine machine, CaromMapInput input)
{
  return machine == CAROM_MACHINE_FIXED ? map_in_fixed (input) : map_in_doubles (input);
}

char *
carom_answer_to_decimal (CaromAnswer answer, CaromMachine machine, CaromNotation notation)
{
  if (machine == CAROM_MACHINE_DOUBLE)
    return carom_double_to_decimal (answer.value, notation);

  g_auto (CaromRational) exact;
  mpq_init (exact);
  mpq_set_d (exact, answer.value);
  return carom_number_to_decimal (exact, notation);
}
