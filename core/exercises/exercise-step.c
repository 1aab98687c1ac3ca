/* Moving a ball by its direction's number, on open floor. */

#include "core/exercises/exercise-private.h"

#include <glib/gi18n-lib.h>

#define WIDTH 11
#define HEIGHT 9

static int
get_number (const CaromExercise *exercise)
{
  return carom_direction_to_number (exercise->balls[0].direction, CAROM_FOUR_WAYS);
}

static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  CaromExerciseBall *ball = &exercise->balls[exercise->n_balls++];

  exercise->table = carom_table_printed (CAROM_FOUR_WAYS);
  exercise->maze = carom_maze_new (WIDTH, HEIGHT);
  exercise->n_frames = carom_random_between (random, 2, 6);
  ball->at.x = carom_random_between (random, 1, WIDTH - 2);
  ball->at.y = carom_random_between (random, 1, HEIGHT - 2);
  ball->direction = carom_direction_from_number (carom_random_between (random, 1, CAROM_FOUR_WAYS),
                                                 CAROM_FOUR_WAYS);

  const CaromMove last = carom_exercise_find_last_move (exercise);

  /* Swapping x and y must not give the answer. */
  return last.event == CAROM_BOUNCE_EVENT_NONE && last.x != last.y;
}

static char *
ask (const CaromExercise *exercise)
{
  const CaromPixel start = exercise->balls[0].at;

  return g_strdup_printf (
      _ ("The ball is at (%d, %d), and its direction is %d. Where is it %u frames later?"), start.x,
      start.y, get_number (exercise), exercise->n_frames);
}

static char *
explain (const CaromExercise *exercise)
{
  const CaromExerciseBall ball = exercise->balls[0];
  const CaromPixel step = carom_direction_steps[ball.direction];
  const CaromMove last = carom_exercise_find_last_move (exercise);
  const gboolean is_across = step.x != 0;

  return g_strdup_printf (_ ("Direction %d is %s, so only %s changes.\n%d %s %u = %d, so the ball "
                             "is at (%d, %d)."),
                          get_number (exercise), carom_direction_get_label (ball.direction),
                          is_across ? "x" : "y", is_across ? ball.at.x : ball.at.y,
                          step.x + step.y > 0 ? "+" : "−", exercise->n_frames,
                          is_across ? last.x : last.y, last.x, last.y);
}

static gboolean
is_along (CaromPixel place, CaromPixel start, CaromPixel step, int n_steps)
{
  return place.x == start.x + n_steps * step.x && place.y == start.y + n_steps * step.y;
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  const CaromPixel start = exercise->balls[0].at;
  const CaromPixel step = carom_direction_steps[exercise->balls[0].direction];
  const CaromPixel turned = { step.y, step.x };
  const CaromMove last = carom_exercise_find_last_move (exercise);
  const int n_frames = (int) exercise->n_frames;
  CaromPixel given;

  if (!carom_typed_read_pixel (typed, &given))
    return CAROM_MISTAKE_UNREADABLE;
  if (given.x == last.x && given.y == last.y)
    return CAROM_MISTAKE_NONE;
  if (is_along (given, start, step, -n_frames))
    return step.y != 0 ? CAROM_MISTAKE_Y_FLIPPED : CAROM_MISTAKE_X_FLIPPED;
  if (is_along (given, start, step, n_frames - 1) || is_along (given, start, step, n_frames + 1))
    return CAROM_MISTAKE_FRAMES_MISCOUNTED;
  if (given.x == last.y && given.y == last.x)
    return CAROM_MISTAKE_X_AND_Y_SWAPPED;
  if (is_along (given, start, turned, n_frames) || is_along (given, start, turned, -n_frames))
    return CAROM_MISTAKE_WRONG_AXIS;
  return is_along (given, (CaromPixel){ 0, 0 }, step, n_frames) ? CAROM_MISTAKE_START_NOT_ADDED
                                                                : CAROM_MISTAKE_UNKNOWN;
}

const CaromTopicType carom_topic_step = {
  "step",
  N_ ("Moving a ball"),
  N_ ("In each frame the ball moves one pixel. Direction 1 is left, 2 up, 3 right and 4 down. x "
      "grows to the right, and y downwards."),
  N_ ("A pixel, as x, y"),
  make,
  ask,
  carom_exercise_name_last_pixel,
  explain,
  judge,
};
