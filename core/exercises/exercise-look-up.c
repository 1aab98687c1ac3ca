/* Reading a new direction from the article's table. */

#include "core/exercises/exercise-private.h"
#include "core/typed/typed.h"

#include <glib/gi18n-lib.h>

static CaromDirection
look_up (const CaromExercise *exercise)
{
  return carom_table_get (&exercise->table, exercise->cell.mask, exercise->cell.from);
}

static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  exercise->table = carom_table_printed (CAROM_EIGHT_WAYS);
  exercise->cell.mask = carom_random_below (random, CAROM_N_MASKS);
  exercise->cell.from = carom_random_between (random, 1, CAROM_N_DIRECTIONS);
  return look_up (exercise) != CAROM_DIRECTION_NONE;
}

static char *
ask (const CaromExercise *exercise)
{
  return g_strdup_printf (
      _ ("A ball going %s hits a wall, and its mask is %u. Which way does the table send it?"),
      carom_direction_get_label (exercise->cell.from), exercise->cell.mask);
}

static char *
solve (const CaromExercise *exercise)
{
  return g_strdup_printf ("%u, %s", look_up (exercise),
                          carom_direction_get_label (look_up (exercise)));
}

static char *
explain (const CaromExercise *exercise)
{
  return g_strdup_printf (_ ("Row %u, column %u (%s) holds %u, which is %s."), exercise->cell.mask,
                          exercise->cell.from, carom_direction_get_label (exercise->cell.from),
                          look_up (exercise), carom_direction_get_label (look_up (exercise)));
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  CaromDirection given = CAROM_DIRECTION_NONE;

  if (!carom_typed_read_direction (typed, CAROM_DIALECT_ANY, CAROM_EIGHT_WAYS, &given, NULL))
    return CAROM_MISTAKE_UNREADABLE;
  return carom_mistake_in_turn (&exercise->table, exercise->cell, given);
}

const CaromTopicType carom_topic_look_up = {
  "look-up",
  N_ ("Look-ups"),
  N_ ("The mask picks the row and the ball’s direction picks the column; the cell holds the new "
      "direction. 1 is left, 2 left-up, 3 up, 4 right-up, 5 right, 6 right-down, 7 down and 8 "
      "left-down."),
  N_ ("A direction’s number or name"),
  make,
  ask,
  solve,
  explain,
  judge,
};
