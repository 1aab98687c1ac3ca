#include "core/geometry/machine.h"

#include "core/base/fixed.h"
#include "core/geometry/doubles.h"
#include "core/geometry/number.h"
#include "core/geometry/scratch.h"

#include <glib/gi18n-lib.h>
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

/* A formula on its way through a machine. A term that has overflowed is NAN, as are all that use
 * it. */
typedef struct
{
  CaromMachine machine;
  CaromOverflow overflow;
} Run;

static double
from_fixed (CaromFixed value)
{
  return value == CAROM_FIXED_OVERFLOW ? NAN : carom_fixed_to_double (value);
}

static double
check (Run *run, double value, CaromOverflow term)
{
  if (isfinite (value))
    return value;
  if (run->overflow.name == NULL)
    run->overflow = term;
  return NAN;
}

static double
load (Run *run, const char *name, mpq_srcptr value)
{
  const double nearest = carom_number_to_double (value);

  return check (run, run->machine == CAROM_MACHINE_FIXED ? from_fixed (to_fixed (value)) : nearest,
                (CaromOverflow){ name, .a = nearest });
}

static double
operate_in_fixed (double a, char operation, double b)
{
  const CaromFixed first = (CaromFixed) (a * CAROM_FIXED_ONE);
  const CaromFixed second = (CaromFixed) (b * CAROM_FIXED_ONE);

  switch (operation)
    {
    case '+':
      return from_fixed (carom_fixed_add (first, second));
    case '-':
      return from_fixed (carom_fixed_subtract (first, second));
    case '*':
      return from_fixed (carom_fixed_multiply (first, second));
    default:
      return from_fixed (carom_fixed_divide (first, second));
    }
}

static double
operate_in_doubles (double a, char operation, double b)
{
  switch (operation)
    {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return carom_double_multiply (a, b);
    default:
      return a / b;
    }
}

static double
operate (Run *run, const char *name, double a, char operation, double b)
{
  if (isnan (a) || isnan (b))
    return NAN;
  return check (run,
                run->machine == CAROM_MACHINE_FIXED ? operate_in_fixed (a, operation, b)
                                                    : operate_in_doubles (a, operation, b),
                (CaromOverflow){ name, operation, a, b });
}

static CaromAnswer
finish (const Run *run, double value)
{
  if (isnan (value))
    return (CaromAnswer){ CAROM_ANSWER_OVERFLOW, .overflow = run->overflow };
  return (CaromAnswer){ CAROM_ANSWER_VALUE, value == 0 ? 0 : value }; /* Never -0. */
}

CaromAnswer
carom_machine_lor (CaromMachine machine, CaromVertex a, CaromVertex b, CaromVertex p)
{
  Run run = { machine };
  const double ax = load (&run, "Ax", a.x);
  const double ay = load (&run, "Ay", a.y);
  const double dx1 = operate (&run, "Bx − Ax", load (&run, "Bx", b.x), '-', ax);
  const double dy1 = operate (&run, "By − Ay", load (&run, "By", b.y), '-', ay);
  const double dx2 = operate (&run, "Px − Ax", load (&run, "Px", p.x), '-', ax);
  const double dy2 = operate (&run, "Py − Ay", load (&run, "Py", p.y), '-', ay);
  const double minuend = operate (&run, "dy₁ × dx₂", dy1, '*', dx2);
  const double subtrahend = operate (&run, "dy₂ × dx₁", dy2, '*', dx1);

  return finish (&run, operate (&run, "dy₁ × dx₂ − dy₂ × dx₁", minuend, '-', subtrahend));
}

CaromAnswer
carom_machine_map (CaromMachine machine, CaromMapInput input)
{
  Run run = { machine };
  const double x1 = load (&run, "x₁", input.x1);
  const double y1 = load (&run, "y₁", input.y1);
  const double part = operate (&run, "x₂ − x₁", load (&run, "x₂", input.x2), '-', x1);
  const double whole = operate (&run, "x₃ − x₁", load (&run, "x₃", input.x3), '-', x1);
  const double range = operate (&run, "y₃ − y₁", load (&run, "y₃", input.y3), '-', y1);

  if (whole == 0)
    return (CaromAnswer){ CAROM_ANSWER_UNDEFINED };

  const double share = operate (&run, N_ ("part ÷ whole"), part, '/', whole);
  const double way = operate (&run, N_ ("share × range"), share, '*', range);

  return finish (&run, operate (&run, "y₂", way, '+', y1));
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
