/* Reading four probes as a number. */

#include "core/bounce/rule-private.h"
#include "core/exercises/exercise-private.h"
#include "core/typed/typed.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define REACH 2

/* A block grows from each set probe. Walls beside the ball, which no probe reads, are a decoy. */
static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  const guint mask = carom_random_between (random, 1, CAROM_MASK_BURIED - 1);

  exercise->cell.mask = mask;
  exercise->maze = carom_maze_new (2 * REACH + 1, 2 * REACH + 1);
  exercise->balls[exercise->n_balls++].at = (CaromPixel){ REACH, REACH };
  carom_maze_set_wall (exercise->maze, REACH, REACH, TRUE);

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    {
      const CaromPixel offset = carom_probe_offsets[probe];
      const int first_x = carom_random_below (random, 2);
      const int first_y = carom_random_below (random, 2 - first_x);

      for (int y = first_y; y <= REACH && carom_mask_has_probe (mask, probe); y++)
        for (int x = first_x; x <= REACH; x++)
          carom_maze_set_wall (exercise->maze, REACH + x * offset.x, REACH + y * offset.y, TRUE);
    }
  return TRUE;
}

static char *
ask (const CaromExercise *exercise)
{
  return g_strdup (
      _ ("The ball in the middle has hit a wall. Shaded pixels are walls. What is its mask?"));
}

static char *
solve (const CaromExercise *exercise)
{
  return g_strdup_printf ("%u", exercise->cell.mask);
}

static char *
explain (const CaromExercise *exercise)
{
  g_autoptr (GString) probes = g_string_new (NULL);
  g_autoptr (GString) weights = g_string_new (NULL);

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    if (carom_mask_has_probe (exercise->cell.mask, probe))
      {
        g_string_append_printf (probes, "%sp%u", probes->len > 0 ? ", " : "", probe + 1);
        g_string_append_printf (weights, "%s%u", weights->len > 0 ? " + " : "", 1U << probe);
      }
  if (strchr (weights->str, '+') != NULL)
    g_string_append_printf (weights, " = %u", exercise->cell.mask);
  return g_strdup_printf (_ ("On a wall: %s.\nThe mask is %s."), probes->str, weights->str);
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  double given = 0;

  if (!carom_typed_read_double (typed, CAROM_DIALECT_ANY, CAROM_QUANTITY_MASK, &given, NULL))
    return CAROM_MISTAKE_UNREADABLE;

  if (given != floor (given) || given < 0 || given >= CAROM_N_MASKS)
    return CAROM_MISTAKE_UNREADABLE;
  return carom_mistake_in_mask (exercise->cell.mask, (int) given);
}

const CaromTopicType carom_topic_mask = {
  "mask",
  N_ ("Masks"),
  N_ ("Four probes read the pixels at the ball’s corners: p1 weighs 1, p2 weighs 2, p3 weighs 4 and "
      "p4 weighs 8. The mask is the sum of the weights of the probes that are on a wall."),
  N_ ("A number from 0 to 15"),
  make,
  ask,
  solve,
  explain,
  judge,
};
