/* Which way a ball leaves a wall or a corner, with no table to look in. */

#include "core/exercises/exercise-private.h"

#include <glib/gi18n-lib.h>

#define REACH 3

typedef enum
{
  FLAT_WALL,
  INSIDE_CORNER,
  OUTSIDE_CORNER,
} Obstacle;

/* @offset is from the ball, and @side is the way to the wall. */
static gboolean
is_wall (Obstacle obstacle, CaromPixel side, CaromPixel offset)
{
  const gboolean is_past_x = offset.x * side.x >= 0;
  const gboolean is_past_y = offset.y * side.y >= 0;

  return obstacle == INSIDE_CORNER ? is_past_x || is_past_y : is_past_x && is_past_y;
}

/* Most are flat walls that are met at a slant. A corner is met only head-on, as a mirror is no
 * guide otherwise. */
static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  static const struct
  {
    Obstacle obstacle;
    int slant; /* From the way to the wall, in eighths of a turn. */
  } cases[] = {
    { FLAT_WALL, -1 }, { FLAT_WALL, -1 }, { FLAT_WALL, 1 },   { FLAT_WALL, 1 },
    { FLAT_WALL, 0 },  { INSIDE_CORNER }, { OUTSIDE_CORNER },
  };
  const int chosen = carom_random_below (random, G_N_ELEMENTS (cases));
  const Obstacle obstacle = cases[chosen].obstacle;
  const int side = 2 * carom_random_below (random, 4) + (obstacle != FLAT_WALL);

  exercise->maze = carom_maze_new (2 * REACH + 1, 2 * REACH + 1);
  for (int y = -REACH; y <= REACH; y++)
    for (int x = -REACH; x <= REACH; x++)
      carom_maze_set_wall (
          exercise->maze, REACH + x, REACH + y,
          is_wall (obstacle, carom_direction_steps[side + 1], (CaromPixel){ x, y }));

  exercise->cell.mask = carom_probe_mask (exercise->maze, REACH, REACH);
  exercise->cell.from = (side + cases[chosen].slant + CAROM_N_DIRECTIONS) % CAROM_N_DIRECTIONS + 1;
  exercise->balls[exercise->n_balls++] =
      (CaromExerciseBall){ { REACH, REACH }, exercise->cell.from };
  return TRUE;
}

static const char *
name_obstacle (guint mask)
{
  switch (mask)
    {
    case 3:
      return _ ("The ball hits a wall on its left.");
    case 6:
      return _ ("The ball hits the ceiling.");
    case 9:
      return _ ("The ball hits the floor.");
    case 12:
      return _ ("The ball hits a wall on its right.");
    case 1:
    case 2:
    case 4:
    case 8:
      return _ ("The ball hits the tip of a corner head-on.");
    default:
      return _ ("The ball runs into a corner.");
    }
}

static char *
ask (const CaromExercise *exercise)
{
  return g_strdup_printf (_ ("%s It is going %s. Which way does it leave?"),
                          name_obstacle (exercise->cell.mask),
                          carom_direction_get_label (exercise->cell.from));
}

static char *
solve (const CaromExercise *exercise)
{
  const CaromDirection to = carom_cell_get_mirror (exercise->cell);

  return g_strdup_printf ("%u, %s", to, carom_direction_get_label (to));
}

static const char *
explain_turn (CaromPixel in, CaromPixel out)
{
  if (in.x == out.x)
    return _ ("The wall turns round only the motion up or down.");
  if (in.y == out.y)
    return _ ("The wall turns round only the motion left or right.");
  return _ ("A corner is two walls, so it turns round both parts of the motion.");
}

static char *
explain (const CaromExercise *exercise)
{
  const CaromDirection from = exercise->cell.from;
  const CaromDirection to = carom_cell_get_mirror (exercise->cell);

  return g_strdup_printf (_ ("%s\nSo %s becomes %s, which is direction %u."),
                          explain_turn (carom_direction_steps[from], carom_direction_steps[to]),
                          carom_direction_get_label (from), carom_direction_get_label (to), to);
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  const CaromDirection right = carom_cell_get_mirror (exercise->cell);
  const CaromPixel in = carom_direction_steps[exercise->cell.from];
  const CaromDirection back = carom_direction_from_step ((CaromPixel){ -in.x, -in.y });
  CaromDirection given = CAROM_DIRECTION_NONE;

  if (!carom_typed_read_direction (typed, CAROM_DIALECT_ANY, CAROM_EIGHT_WAYS, &given, NULL))
    return CAROM_MISTAKE_UNREADABLE;
  if (given == right)
    return CAROM_MISTAKE_NONE;
  if (carom_mask_blocks (exercise->cell.mask, given))
    return CAROM_MISTAKE_THROUGH_WALL;
  if (given == back)
    return CAROM_MISTAKE_SENT_BACK;
  return right == back && in.x != 0 && in.y != 0 ? CAROM_MISTAKE_CORNER_AS_WALL
                                                 : CAROM_MISTAKE_UNEQUAL_ANGLES;
}

const CaromTopicType carom_topic_mirror = {
  "mirror",
  N_ ("Mirror bounces"),
  N_ ("A wall turns round the part of the motion that goes into it, and keeps the part that goes "
      "along it. A corner that is hit head-on turns round both parts."),
  N_ ("A direction’s number or name"),
  make,
  ask,
  solve,
  explain,
  judge,
};
