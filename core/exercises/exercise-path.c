/* Following a ball round a room. */

#include "core/exercises/exercise-private.h"
#include "core/typed/typed.h"

#include <glib/gi18n-lib.h>

#define WIDTH 14
#define HEIGHT 10

static CaromPixel
find_end (const CaromExercise *exercise)
{
  const CaromMove last = carom_exercise_find_last_move (exercise);

  return (CaromPixel){ last.x, last.y };
}

/* Two probes side by side. Near a corner there are three, and a mirror is no guide. */
static gboolean
is_flat_wall (guint mask)
{
  return mask == 3 || mask == 6 || mask == 9 || mask == 12;
}

static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  guint n_bounces = 0;

  exercise->table = carom_table_printed (CAROM_EIGHT_WAYS);
  exercise->maze = carom_room_new (WIDTH, HEIGHT, CAROM_ROOM_WALL);
  exercise->balls[exercise->n_balls++] = carom_room_place_ball (exercise->maze, random);
  exercise->n_frames = carom_random_between (random, 8, 12);

  g_autoptr (GArray) moves = carom_exercise_run (exercise, 0, &exercise->table);

  for (guint i = 0; i < moves->len; i++)
    {
      const CaromMove *move = &g_array_index (moves, CaromMove, i);

      if (move->looked_up && (!is_flat_wall (move->mask) || i == 0 || i + 1 == moves->len))
        return FALSE;
      n_bounces += move->looked_up;
    }
  return n_bounces >= 2;
}

static char *
ask (const CaromExercise *exercise)
{
  const CaromExerciseBall ball = exercise->balls[0];

  return g_strdup_printf (
      _ ("In frame 0 the ball is at (%d, %d), going %s. Trace its path. Where is it in frame %u?"),
      ball.at.x, ball.at.y, carom_direction_get_label (ball.direction), exercise->n_frames);
}

static char *
explain (const CaromExercise *exercise)
{
  g_autoptr (GArray) moves = carom_exercise_run (exercise, 0, &exercise->table);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < moves->len; i++)
    {
      const CaromMove *move = &g_array_index (moves, CaromMove, i);

      if (move->looked_up)
        g_string_append_printf (text, _ ("Frame %u: on the wall at (%d, %d), it turns %s.\n"),
                                i + 1, move->x, move->y, carom_direction_get_label (move->to));
      else if (i + 1 == moves->len)
        g_string_append_printf (text, _ ("Frame %u: it is at (%d, %d)."), i + 1, move->x, move->y);
    }
  return g_string_free (text, FALSE);
}

static gboolean
ends_at (const CaromExercise *exercise, int x, int y)
{
  const CaromPixel end = find_end (exercise);

  return end.x == x && end.y == y;
}

/* Where one who turns beside the walls ends up, from the @place that no walls would give. */
static int
fold_early (int place, int size)
{
  const int span = size - 2 * CAROM_ROOM_WALL - 1;
  const int along = ABS (place - CAROM_ROOM_WALL) % (2 * span);

  return CAROM_ROOM_WALL + MIN (along, 2 * span - along);
}

static CaromMistake
find_slip (const CaromExercise *exercise, CaromPixel given)
{
  const CaromPixel start = exercise->balls[0].at;
  const CaromPixel step = carom_direction_steps[exercise->balls[0].direction];
  const int n_frames = (int) exercise->n_frames;
  CaromExercise slip = *exercise;

  if (given.x == fold_early (start.x + step.x * n_frames, WIDTH) &&
      given.y == fold_early (start.y + step.y * n_frames, HEIGHT))
    return CAROM_MISTAKE_TURNED_EARLY;

  for (slip.n_frames = n_frames - 1; (int) slip.n_frames <= n_frames + 1; slip.n_frames += 2)
    if (ends_at (&slip, given.x, given.y))
      return CAROM_MISTAKE_FRAMES_MISCOUNTED;

  if (ends_at (exercise, given.y, given.x))
    return CAROM_MISTAKE_X_AND_Y_SWAPPED;
  return ends_at (exercise, given.x, HEIGHT - 1 - given.y) ? CAROM_MISTAKE_Y_FLIPPED
                                                           : CAROM_MISTAKE_UNKNOWN;
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  CaromPixel given;

  if (!carom_typed_read_pixel (typed, &given))
    return CAROM_MISTAKE_UNREADABLE;
  return ends_at (exercise, given.x, given.y) ? CAROM_MISTAKE_NONE : find_slip (exercise, given);
}

const CaromTopicType carom_topic_path = {
  "path",
  N_ ("Tracing a path"),
  N_ ("In each frame the ball moves one pixel diagonally; x grows to the right and y downwards. It "
      "turns only once it is on a shaded wall pixel, and leaves that pixel in the next frame as "
      "light leaves a mirror."),
  N_ ("A pixel, as x, y"),
  make,
  ask,
  carom_exercise_name_last_pixel,
  explain,
  judge,
};
