/* Carrying a value from one range to another. */

#include "core/exercises/exercise-private.h"
#include "core/figures/handles.h"
#include "core/figures/kinds/map.h"
#include "core/typed/typed.h"

#include <glib/gi18n-lib.h>

/* Both ranges are whole numbers of parts, so the answer is whole. One in three runs backwards. */
static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  const int n_parts = carom_random_between (random, 3, 5);
  const int share = carom_random_between (random, 1, n_parts - 1);
  const int x1 = carom_random_between (random, 1, 10);
  const int x_part = carom_random_between (random, 3, 6);
  const int y_least = carom_random_between (random, 1, 12);
  const int y_size = carom_random_between (random, 3, 9);
  const gboolean is_reversed = carom_random_below (random, 3) == 0;
  const int y_ends[] = { y_least, y_least + n_parts * y_size };
  const int values[] = { x1, x1 + share * x_part, x1 + n_parts * x_part, y_ends[is_reversed],
                         y_ends[!is_reversed] };

  exercise->figure = carom_figure_new (CAROM_FIGURE_MAP);
  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    mpq_set_si (exercise->figure->values[i], values[i], 1);

  /* Shifting, halving or copying x₂ must not give the answer. */
  return x_part != y_size && 2 * share != n_parts &&
         values[CAROM_MAP_X2] != y_ends[is_reversed] + (is_reversed ? -share : share) * y_size;
}

static double
get_value (const CaromExercise *exercise, guint handle)
{
  return carom_handle_locate (exercise->figure, handle).x;
}

static CaromShown
show_value (const CaromExercise *exercise, guint handle)
{
  return carom_show_double (get_value (exercise, handle));
}

static char *
ask (const CaromExercise *exercise)
{
  return g_strdup_printf (
      _ ("The range from x₁ = %s to x₃ = %s maps to the range from y₁ = %s to y₃ = %s. What y₂ does x₂ = %s map to?"),
      show_value (exercise, CAROM_MAP_X1).text, show_value (exercise, CAROM_MAP_X3).text,
      show_value (exercise, CAROM_MAP_Y1).text, show_value (exercise, CAROM_MAP_Y3).text,
      show_value (exercise, CAROM_MAP_X2).text);
}

static char *
solve (const CaromExercise *exercise)
{
  return g_strdup (show_value (exercise, CAROM_MAP_Y2).text);
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  const double y1 = get_value (exercise, CAROM_MAP_Y1);
  const double y2 = get_value (exercise, CAROM_MAP_Y2);
  const double y3 = get_value (exercise, CAROM_MAP_Y3);
  const double whole = get_value (exercise, CAROM_MAP_X3) - get_value (exercise, CAROM_MAP_X1);
  double given = 0;

  if (!carom_typed_read_number (typed, &given))
    return CAROM_MISTAKE_UNREADABLE;
  if (given == y2)
    return CAROM_MISTAKE_NONE;
  if (given == y2 - y1)
    return CAROM_MISTAKE_START_NOT_ADDED;
  if (given == y3 - (y2 - y1) || given == y1 - (y2 - y1))
    return CAROM_MISTAKE_RANGE_REVERSED;

  /* This slip seldom comes out whole, so the pupil will have rounded it. */
  return G_APPROX_VALUE (given, get_value (exercise, CAROM_MAP_X2) / whole * (y3 - y1) + y1, 0.1)
             ? CAROM_MISTAKE_START_NOT_SUBTRACTED
             : CAROM_MISTAKE_UNKNOWN;
}

const CaromTopicType carom_topic_map = {
  "map",
  N_ ("MAP"),
  N_ ("y₂ is as far along its range as x₂ is along its own: y₂ = (x₂ − x₁) / (x₃ − x₁) × (y₃ − y₁) + y₁."),
  N_ ("A number"),
  make,
  ask,
  solve,
  carom_exercise_explain_figure,
  judge,
};
