/* The heading with which a ball leaves a wall at any angle. */

#include "core/exercises/exercise-private.h"

#include <glib/gi18n-lib.h>

/* Nearer to grazing or to head-on, the arrows would cover the wall or each other. */
#define MIN_SLANT 25
#define MAX_SLANT 70

static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  static const int walls[] = { 0, 20, 30, 45, 60, 90, 120, 135, 150 };
  CaromReflection *reflection = &exercise->reflection;

  reflection->wall = walls[carom_random_below (random, G_N_ELEMENTS (walls))];
  reflection->heading = 10 * carom_random_below (random, 36);

  const int between = ABS (reflection->heading - reflection->wall) % 180;
  const int slant = MIN (between, 180 - between);

  return slant >= MIN_SLANT && slant <= MAX_SLANT;
}

int
carom_reflection_find_heading (CaromReflection reflection)
{
  return (2 * reflection.wall - reflection.heading + 360) % 360;
}

static char *
ask (const CaromExercise *exercise)
{
  return g_strdup_printf (
      _ ("A ball with heading %d° hits a wall that lies at %d°. What is its new heading?"),
      exercise->reflection.heading, exercise->reflection.wall);
}

static char *
solve (const CaromExercise *exercise)
{
  return g_strdup_printf ("%d°", carom_reflection_find_heading (exercise->reflection));
}

static char *
explain (const CaromExercise *exercise)
{
  const CaromReflection reflection = exercise->reflection;
  const int unwrapped = 2 * reflection.wall - reflection.heading;
  const int right = carom_reflection_find_heading (reflection);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("2 × %d° − %d° = %s°."), reflection.wall, reflection.heading,
                   carom_show_double (unwrapped).text);
  if (unwrapped != right)
    g_string_append_printf (text, _ ("\nThat is negative, so add 360°, which makes %d°."), right);
  return g_string_free (text, FALSE);
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  const CaromReflection reflection = exercise->reflection;
  const int right = carom_reflection_find_heading (reflection);
  double given = 0;

  if (!carom_typed_read_double (typed, CAROM_DIALECT_ANY, CAROM_QUANTITY_DEGREES, &given, NULL))
    return CAROM_MISTAKE_UNREADABLE;
  if (carom_headings_agree (given, right))
    return given == right ? CAROM_MISTAKE_NONE : CAROM_MISTAKE_TURN_NOT_WRAPPED;
  if (carom_headings_agree (given, reflection.heading + 180))
    return CAROM_MISTAKE_SENT_BACK;
  if (carom_headings_agree (given, reflection.wall - reflection.heading))
    return CAROM_MISTAKE_WALL_NOT_DOUBLED;
  if (carom_headings_agree (given, -right))
    return CAROM_MISTAKE_SUBTRACTION_REVERSED;
  return carom_headings_agree (given, reflection.heading) ||
                 carom_headings_agree (given, right + 180)
             ? CAROM_MISTAKE_THROUGH_WALL
             : CAROM_MISTAKE_UNEQUAL_ANGLES;
}

const CaromTopicType carom_topic_reflection = {
  "reflection",
  N_ ("Reflections"),
  N_ ("A ball leaves a wall at the same angle as it came in. So its new heading is 2 × the wall’s "
      "angle − its old heading. If that is negative, add 360°."),
  N_ ("Degrees, from 0 to 359"),
  make,
  ask,
  solve,
  explain,
  judge,
};
