/* One part of the ship's step, from its speed and heading. */

#include "core/base/sine.h"
#include "core/exercises/exercise-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SPEED_PER_PIXEL 16

/* Enough for one decimal place, also from a cosine that has only two. */
#define TOLERANCE 0.06

static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  /* With these, the rounded cosines give the same first decimal as the exact ones. */
  static const int lengths[] = { 2, 3, 4, 6, 10 };

  exercise->speed = SPEED_PER_PIXEL * lengths[carom_random_below (random, G_N_ELEMENTS (lengths))];
  exercise->leg.heading = 30 * carom_random_between (random, 1, 11);
  exercise->leg.axis = carom_random_below (random, 2);
  return TRUE;
}

/* The cosine for x, and the sine for y. */
static double
get_share (const CaromExercise *exercise, int axis)
{
  const int heading = exercise->leg.heading;

  return carom_fixed_to_double (axis == 0 ? carom_fixed_cos (heading) : carom_fixed_sin (heading));
}

static double
find_leg (const CaromExercise *exercise, int axis)
{
  return exercise->speed * get_share (exercise, axis) / SPEED_PER_PIXEL;
}

/* Such as "≈ 0.87", for a @scale of 100. */
static char *
format_rounded (double value, int scale)
{
  const double rounded = round (value * scale) / scale;

  return g_strdup_printf ("%s\u00a0%s", rounded == value ? "=" : "≈",
                          carom_show_double (rounded).text);
}

static char *
ask (const CaromExercise *exercise)
{
  const int heading = exercise->leg.heading;
  g_autofree char *cosine = format_rounded (get_share (exercise, 0), 100);
  g_autofree char *sine = format_rounded (get_share (exercise, 1), 100);

  return g_strdup_printf (_ ("The ship’s speed is %d and its heading is %d°, where cos %s and sin "
                             "%s. What is %s?"),
                          exercise->speed, heading, cosine, sine,
                          exercise->leg.axis == 0 ? "dx" : "dy");
}

static char *
solve (const CaromExercise *exercise)
{
  return g_strdup (
      carom_show_double (round (10 * find_leg (exercise, exercise->leg.axis)) / 10).text);
}

static char *
explain (const CaromExercise *exercise)
{
  const CaromLeg leg = exercise->leg;
  const int length = exercise->speed / SPEED_PER_PIXEL;
  g_autofree char *result = format_rounded (find_leg (exercise, leg.axis), 10);

  return g_strdup_printf (_ ("The step is %d ÷ 16 = %d pixels long.\n%s = %d × %s %d° %s."),
                          exercise->speed, length, leg.axis == 0 ? "dx" : "dy", length,
                          leg.axis == 0 ? "cos" : "sin", leg.heading, result);
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  const int axis = exercise->leg.axis;
  const double right = find_leg (exercise, axis);
  double given = 0;

  if (!carom_typed_read_double (typed, CAROM_DIALECT_ANY, CAROM_QUANTITY_ESTIMATE, &given, NULL))
    return CAROM_MISTAKE_UNREADABLE;
  if (fabs (given - right) <= TOLERANCE)
    return CAROM_MISTAKE_NONE;
  if (fabs (given + right) <= TOLERANCE)
    return axis == 0 ? CAROM_MISTAKE_X_FLIPPED : CAROM_MISTAKE_Y_FLIPPED;
  if (fabs (given - find_leg (exercise, !axis)) <= TOLERANCE)
    return CAROM_MISTAKE_COS_AND_SIN_SWAPPED;
  if (fabs (given - get_share (exercise, axis)) <= TOLERANCE)
    return CAROM_MISTAKE_LENGTH_LEFT_OUT;
  return right != 0 && fabs (given / SPEED_PER_PIXEL - right) <= TOLERANCE
             ? CAROM_MISTAKE_SPEED_NOT_DIVIDED
             : CAROM_MISTAKE_UNKNOWN;
}

const CaromTopicType carom_topic_flight = {
  "flight",
  N_ ("The ship’s step"),
  N_ ("The ship’s step is speed ÷ 16 pixels long. The part across, dx, is that length × cos. The "
      "part down, dy, is that length × sin."),
  N_ ("Pixels, to one decimal place"),
  make,
  ask,
  solve,
  explain,
  judge,
};
