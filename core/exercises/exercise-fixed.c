/* A division in fixed point, with steps that are few enough to count. */

#include "core/base/fixed.h"
#include "core/exercises/exercise-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* No divisor is a power of two, so something is always left over. */
static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  static const int divisors[] = { 3, 5, 7, 9 };
  CaromDivision *division = &exercise->division;

  division->n_steps = 8 << carom_random_below (random, 3);
  division->divisor = divisors[carom_random_below (random, G_N_ELEMENTS (divisors))];
  division->dividend = carom_random_between (random, 1, division->divisor - 1);
  return division->dividend * division->n_steps % division->divisor != 0 &&
         division->dividend * division->n_steps <= 128 && carom_division_count (*division) > 1;
}

/* Each of the steps is a whole number of the machine's own. */
int
carom_division_count (CaromDivision division)
{
  return carom_fixed_divide (division.dividend * CAROM_FIXED_ONE,
                             division.divisor * CAROM_FIXED_ONE) /
         (CAROM_FIXED_ONE / division.n_steps);
}

static char *
ask (const CaromExercise *exercise)
{
  const CaromDivision division = exercise->division;

  return g_strdup_printf (
      _ ("A machine counts in steps of 1/%d. How many steps does it get for %d ÷ %d?"),
      division.n_steps, division.dividend, division.divisor);
}

static char *
solve (const CaromExercise *exercise)
{
  return g_strdup_printf ("%d", carom_division_count (exercise->division));
}

static char *
explain (const CaromExercise *exercise)
{
  const CaromDivision division = exercise->division;
  const int total = division.dividend * division.n_steps;
  const int count = carom_division_count (division);

  return g_strdup_printf (
      _ ("%d × %d = %d steps, and %d ÷ %d = %d, remainder %d.\nThe remainder is "
         "dropped, so the machine gets %d/%d, which is a little too small."),
      division.dividend, division.n_steps, total, total, division.divisor, count,
      total - count * division.divisor, count, division.n_steps);
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  const CaromDivision division = exercise->division;
  const double exact = (double) division.dividend * division.n_steps / division.divisor;
  const int right = carom_division_count (division);
  const int reversed = division.divisor * division.n_steps / division.dividend;
  double given = 0;

  if (!carom_typed_read_number (typed, &given))
    return CAROM_MISTAKE_UNREADABLE;

  /* The number itself, such as 5/16, stands for its steps. */
  if (given > 0 && given < 1)
    given *= division.n_steps;

  if (given == right)
    return CAROM_MISTAKE_NONE;
  if (given == right + 1)
    return CAROM_MISTAKE_ROUNDED_UP;
  if (given != floor (given) && fabs (given - exact) < 1)
    return CAROM_MISTAKE_NOT_CUT;
  return given == reversed ? CAROM_MISTAKE_DIVISION_REVERSED : CAROM_MISTAKE_UNKNOWN;
}

const CaromTopicType carom_topic_fixed = {
  "fixed",
  N_ ("Fixed point"),
  N_ ("A fixed-point number is a whole number of small steps. To divide, turn the first number into "
      "steps, divide by the second, and drop the remainder."),
  N_ ("A whole number of steps"),
  make,
  ask,
  solve,
  explain,
  judge,
};
