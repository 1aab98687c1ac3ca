/* Vectors stay rational until the last step, so that no size of coordinate overflows, and what is
 * exactly 0 comes out as 0. */

#include "core/geometry/angles.h"

#include "core/geometry/number.h"
#include "core/geometry/scratch.h"

#include <math.h>

#define ROOT_BITS 128

typedef struct
{
  mpq_t x, y;
} Vector;

static void
vector_init (Vector *vector, CaromVertex from, CaromVertex to)
{
  mpq_inits (vector->x, vector->y, NULL);
  mpq_sub (vector->x, to.x, from.x);
  mpq_sub (vector->y, to.y, from.y);
}

static void
vector_clear (Vector *vector)
{
  mpq_clears (vector->x, vector->y, NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Vector, vector_clear)

/* Turns the vector by the heading of (@x, @y), and stretches it by that one's length. */
static void
vector_multiply (Vector *vector, double x, double y)
{
  g_auto (CaromRational) factor;
  g_auto (Vector) across;

  mpq_inits (factor, across.x, across.y, NULL);
  mpq_set_d (factor, y);
  mpq_mul (across.x, vector->y, factor);
  mpq_mul (across.y, vector->x, factor);
  mpq_set_d (factor, x);
  mpq_mul (vector->x, vector->x, factor);
  mpq_mul (vector->y, vector->y, factor);
  mpq_sub (vector->x, vector->x, across.x);
  mpq_add (vector->y, vector->y, across.y);
}

/* Exact if the root is rational. √(n/d) is √(nd)/d. */
static void
take_root (mpq_ptr value)
{
  mpz_ptr numerator = mpq_numref (value);

  mpz_mul (numerator, numerator, mpq_denref (value));
  mpz_mul_2exp (numerator, numerator, 2UL * ROOT_BITS);
  mpz_sqrt (numerator, numerator);
  carom_number_scale (value, 2, -ROOT_BITS);
}

static void
vector_normalize (Vector *vector)
{
  g_auto (CaromRational) length;
  g_auto (CaromRational) square;

  mpq_inits (length, square, NULL);
  mpq_mul (length, vector->x, vector->x);
  mpq_mul (square, vector->y, vector->y);
  mpq_add (length, length, square);
  take_root (length);
  mpq_div (vector->x, vector->x, length);
  mpq_div (vector->y, vector->y, length);
}

static gboolean
vector_is_on_eighth (const Vector *vector)
{
  return mpq_sgn (vector->x) == 0 || mpq_sgn (vector->y) == 0 ||
         (mpz_cmpabs (mpq_numref (vector->x), mpq_numref (vector->y)) == 0 &&
          mpz_cmp (mpq_denref (vector->x), mpq_denref (vector->y)) == 0);
}

/* Rounding must not carry a heading up to a whole turn. */
static void
set_angle (CaromHeading *heading, double degrees, double radians)
{
  heading->degrees = MIN (degrees, nextafter (360, 0));
  heading->radians = MIN (radians, nextafter (2 * G_PI, 0));
}

static void
set_degrees (CaromHeading *heading, double degrees)
{
  set_angle (heading, degrees, degrees / 180 * G_PI);
}

static CaromHeading
find_heading_of_unit (const Vector *unit)
{
  CaromHeading heading = {
    .is_defined = TRUE,
    .cos = carom_number_to_double (unit->x),
    .sin = carom_number_to_double (unit->y),
    .is_exact = vector_is_on_eighth (unit),
  };
  const double from_axis = atan2 (fabs (heading.sin), heading.cos);
  const double radians = mpq_sgn (unit->y) < 0 ? 2 * G_PI - from_axis : from_axis;
  const double degrees = radians * (180 / G_PI);

  set_angle (&heading, heading.is_exact ? round (degrees) : degrees, radians);
  heading.atan2_radians = mpq_sgn (unit->y) < 0 ? -from_axis : from_axis;
  heading.atan2_degrees = heading.atan2_radians * (180 / G_PI);
  if (heading.is_exact)
    heading.atan2_degrees = round (heading.atan2_degrees);
  return heading;
}

CaromHeading
carom_heading_find (CaromVertex o, CaromVertex p)
{
  if (carom_vertex_equal (o, p))
    return (CaromHeading){ .is_defined = FALSE };

  g_auto (Vector) vector;
  vector_init (&vector, o, p);
  vector_normalize (&vector);
  return find_heading_of_unit (&vector);
}

/* Adds whole @degrees to @angle, and brings the sum into [0, 360). */
static void
add_degrees (mpq_ptr angle, int degrees)
{
  g_auto (CaromInteger) term;

  mpz_init (term);
  mpz_mul_si (term, mpq_denref (angle), degrees);
  mpz_add (mpq_numref (angle), mpq_numref (angle), term);
  mpz_mul_ui (term, mpq_denref (angle), 360);
  mpz_mod (mpq_numref (angle), mpq_numref (angle), term);
}

/* Splits @angle into the eighths of a turn that can be made exactly, and at most 45 degrees more
 * or less. Odd eighths are taken only if nothing is left, since they would hide a sine of 1/2. */
static double
split_angle (mpq_srcptr angle, int *n_eighths)
{
  const double degrees = carom_number_to_double (angle);
  g_auto (CaromRational) rest;

  *n_eighths = (int) lround (degrees / 45);
  if (mpq_cmp_si (angle, 45L * *n_eighths, 1) != 0)
    *n_eighths = 2 * (int) lround (degrees / 90);

  mpq_init (rest);
  mpq_set_si (rest, 45L * *n_eighths, 1);
  mpq_sub (rest, angle, rest);
  return carom_number_to_double (rest);
}

/* Turns the vector by an @angle in [0, 360), gives it a length of 1, and returns its heading. */
static CaromHeading
vector_turn (Vector *vector, mpq_srcptr angle)
{
  int n_eighths = 0;
  const double rest = split_angle (angle, &n_eighths);
  const double radians = rest / 180 * G_PI;

  for (int i = 0; i < n_eighths; i++)
    vector_multiply (vector, 1, 1);
  vector_normalize (vector);
  if (fabs (rest) == 30)
    vector_multiply (vector, sqrt (3) / 2, copysign (0.5, rest));
  else
    vector_multiply (vector, cos (radians), sin (radians));

  CaromHeading heading = find_heading_of_unit (vector);
  heading.is_exact = heading.is_exact && mpq_cmp_si (angle, 45L * n_eighths, 1) == 0;
  return heading;
}

/* From a heading that is exact the angles add exactly, so 45 and 15 make 60 and no less. */
static CaromHeading
vector_turn_from (Vector *vector, CaromHeading start, mpq_srcptr degrees)
{
  g_auto (CaromRational) angle;

  mpq_init (angle);
  mpq_set (angle, degrees);
  add_degrees (angle, start.is_exact ? (int) start.degrees : 0);
  if (!start.is_exact)
    return vector_turn (vector, angle);

  mpq_set_ui (vector->x, 1, 1);
  mpq_set_ui (vector->y, 0, 1);
  CaromHeading heading = vector_turn (vector, angle);
  set_degrees (&heading, carom_number_to_double (angle));
  return heading;
}

static double
advance (mpq_srcptr start, mpq_srcptr step, mpq_srcptr n_steps)
{
  g_auto (CaromRational) end;

  mpq_init (end);
  mpq_mul (end, step, n_steps);
  mpq_add (end, end, start);
  return carom_number_to_double (end);
}

CaromOffset
carom_offset_find (CaromVertex o, CaromVertex p, mpq_srcptr radius, mpq_srcptr degrees)
{
  CaromHeading heading = carom_heading_find (o, p);
  g_auto (Vector) vector;

  vector_init (&vector, o, p);
  if (heading.is_defined)
    heading = vector_turn_from (&vector, heading, degrees);
  return (CaromOffset){ heading, advance (o.x, vector.x, radius), advance (o.y, vector.y, radius) };
}
