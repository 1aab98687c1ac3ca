/* What becomes of a fast ball that jumps towards a wall. */

#include "core/exercises/exercise-private.h"

#include <glib/gi18n-lib.h>

#define WIDTH 20
#define HEIGHT 7

/* The picture shows the first jump, which must not decide the matter. */
#define MIN_JUMPS 3

static const CaromChoice fates[] = {
  { NC_ ("answer", "bounces"), CAROM_BOUNCE_EVENT_BOUNCE },
  { NC_ ("answer", "is buried"), CAROM_BOUNCE_EVENT_BURIED },
  { NC_ ("answer", "tunnels"), CAROM_BOUNCE_EVENT_TUNNEL },
  { NULL },
};

static void
scatter (CaromExercise *exercise, CaromRandom *random)
{
  CaromWallSpan *wall = &exercise->wall;
  const int start = carom_random_between (random, 0, 4);

  exercise->balls[0] = (CaromExerciseBall){ { start, HEIGHT - 3 }, CAROM_DIRECTION_RIGHT };
  exercise->speed = carom_random_between (random, 3, 5);
  wall->first = carom_random_between (random, 9, 14);
  wall->last = wall->first + carom_random_between (random, 1, 3);
  exercise->n_frames = (wall->first - start + exercise->speed - 1) / exercise->speed;

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      carom_maze_set_wall (exercise->maze, x, y, x >= wall->first && x <= wall->last);
}

/* The fate is chosen first, so that each is as likely. On the wall's far side a ball has none of
 * the three. */
static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  const CaromChoice *wanted = &fates[carom_random_below (random, G_N_ELEMENTS (fates) - 1)];
  CaromMove last;

  exercise->table = carom_table_printed (CAROM_EIGHT_WAYS);
  exercise->maze = carom_maze_new (WIDTH, HEIGHT);
  exercise->n_balls = 1;
  do
    {
      scatter (exercise, random);
      last = carom_exercise_find_last_move (exercise);
    }
  while ((int) last.event != wanted->value || last.x == exercise->wall.last ||
         exercise->n_frames < MIN_JUMPS);
  return TRUE;
}

static char *
ask (const CaromExercise *exercise)
{
  return g_strdup_printf (_ ("The ball starts at x = %d and goes right at speed %d. The wall runs "
                             "from x = %d to x = %d. What happens to the ball?"),
                          exercise->balls[0].at.x, exercise->speed, exercise->wall.first,
                          exercise->wall.last);
}

static char *
solve (const CaromExercise *exercise)
{
  return carom_exercise_name_choice (exercise, carom_exercise_find_last_move (exercise).event);
}

static char *
explain (const CaromExercise *exercise)
{
  g_autoptr (GArray) moves = carom_exercise_run (exercise, 0, &exercise->table);
  const CaromMove last = g_array_index (moves, CaromMove, moves->len - 1);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "x = %d", exercise->balls[0].at.x);
  for (guint i = 0; i < moves->len; i++)
    g_string_append_printf (text, " → %d", g_array_index (moves, CaromMove, i).x);
  g_string_append_c (text, '\n');

  if (last.event == CAROM_BOUNCE_EVENT_BOUNCE)
    g_string_append_printf (text, _ ("%d is the wall’s first pixel, so the ball bounces."), last.x);
  else if (last.event == CAROM_BOUNCE_EVENT_BURIED)
    g_string_append_printf (text, _ ("%d is deep in the wall, so the ball is buried."), last.x);
  else
    g_string_append_printf (text, _ ("%d is past the wall, so the ball tunnels."), last.x);
  return g_string_free (text, FALSE);
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  int given = 0;

  if (!carom_typed_read_choice (typed, fates, &given))
    return CAROM_MISTAKE_UNREADABLE;
  if (given == (int) carom_exercise_find_last_move (exercise).event)
    return CAROM_MISTAKE_NONE;
  return given == CAROM_BOUNCE_EVENT_BOUNCE ? CAROM_MISTAKE_EVERY_PIXEL_SEEN
                                            : CAROM_MISTAKE_LANDING_MISPLACED;
}

const CaromTopicType carom_topic_landing = {
  "landing",
  N_ ("Landings"),
  N_ ("The ball jumps as many pixels as its speed, and looks only where it lands. On the wall’s "
      "first pixel it bounces, and deeper in it is buried. If it jumps the wall, it tunnels."),
  N_ ("Bounces, is buried or tunnels"),
  make,
  ask,
  solve,
  explain,
  judge,
  fates,
};
