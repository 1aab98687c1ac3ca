/* The heading from one point to another, in whole eighths of a turn. */

#include "core/exercises/exercise-private.h"
#include "core/figures/handles.h"
#include "core/geometry/angles.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define EIGHTH 45
#define TOLERANCE 0.5

enum
{
  O,
  P,
};

static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  const CaromPixel step =
      carom_direction_steps[carom_random_between (random, 1, CAROM_N_DIRECTIONS)];
  const int distance = carom_random_between (random, 2, 4);
  const int x = carom_random_between (random, 4, 8);
  const int y = carom_random_between (random, 4, 7);
  const int values[] = { x, y, x + distance * step.x, y + distance * step.y };

  exercise->figure = carom_figure_new (CAROM_FIGURE_HEADING);
  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    mpq_set_si (exercise->figure->values[i], values[i], 1);
  return TRUE;
}

static int
find_heading (const CaromExercise *exercise)
{
  return (int) lround (carom_heading_find (carom_figure_get_point (exercise->figure, O),
                                           carom_figure_get_point (exercise->figure, P))
                           .degrees);
}

static char *
ask (const CaromExercise *exercise)
{
  g_autofree char *o = carom_handle_describe (exercise->figure, O);
  g_autofree char *p = carom_handle_describe (exercise->figure, P);

  return g_strdup_printf (_ ("%s, %s. What is the heading from O to P?"), o, p);
}

static char *
solve (const CaromExercise *exercise)
{
  return g_strdup_printf ("%d°", find_heading (exercise));
}

static char *
explain (const CaromExercise *exercise)
{
  const CaromSpot o = carom_handle_locate (exercise->figure, O);
  const CaromSpot p = carom_handle_locate (exercise->figure, P);
  const CaromPixel step = { (p.x > o.x) - (p.x < o.x), (p.y > o.y) - (p.y < o.y) };
  const int heading = find_heading (exercise);

  return g_strdup_printf (_ ("dx = %s and dy = %s, so the way to P is %s.\nClockwise from the x "
                             "axis, that is %d × 45° = %d°."),
                          carom_show_double (p.x - o.x).text, carom_show_double (p.y - o.y).text,
                          carom_direction_get_label (carom_direction_from_step (step)),
                          heading / EIGHTH, heading);
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  const int right = find_heading (exercise);
  double given = 0;

  if (!carom_typed_read_double (typed, CAROM_DIALECT_ANY, CAROM_QUANTITY_DEGREES, &given, NULL))
    return CAROM_MISTAKE_UNREADABLE;

  const CaromMistake mistake = carom_mistake_in_heading (right, given, TOLERANCE);

  if (mistake == CAROM_MISTAKE_NONE)
    return fabs (given - right) <= TOLERANCE ? mistake : CAROM_MISTAKE_TURN_NOT_WRAPPED;
  if (mistake == CAROM_MISTAKE_Y_FLIPPED || mistake == CAROM_MISTAKE_RADIANS)
    return mistake;
  if (carom_headings_agree (given, right + 180))
    return CAROM_MISTAKE_ENDS_SWAPPED;

  /* As on a compass, or with dx and dy swapped. */
  return carom_headings_agree (given, right + 90) || mistake == CAROM_MISTAKE_COS_AND_SIN_SWAPPED
             ? CAROM_MISTAKE_MEASURED_FROM_Y
             : CAROM_MISTAKE_UNKNOWN;
}

const CaromTopicType carom_topic_heading = {
  "heading",
  N_ ("Headings"),
  N_ ("A heading of 0° points right, along the x axis. As y grows downwards, headings grow clockwise. "
      "A quarter of a turn is 90°, and a diagonal is 45° from an axis."),
  N_ ("Degrees, from 0 to 359"),
  make,
  ask,
  solve,
  explain,
  judge,
};
