#include "core/exercises/exercise-repair.h"

#include "core/exercises/exercise-private.h"

#include <glib/gi18n-lib.h>

#define WIDTH 24
#define HEIGHT 17
#define N_FRAMES 1000
#define N_MISSING 3

/* How far a close-up shows around its ball. */
#define REACH 3

char *
carom_repair_format (const CaromTable *table)
{
  GString *text = g_string_new (NULL);

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    {
      g_string_append (text, mask > 0 ? " " : "");
      for (CaromDirection from = 1; from <= CAROM_N_DIRECTIONS; from++)
        g_string_append_c (text, '0' + carom_table_get (table, mask, from));
    }
  return g_string_free (text, FALSE);
}

guint
carom_repair_locate (CaromCell cell)
{
  return cell.mask * (CAROM_N_DIRECTIONS + 1) + cell.from - 1;
}

gboolean
carom_repair_parse (const char *text, CaromTable *table)
{
  CaromTable read = { CAROM_EIGHT_WAYS };

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    {
      text += strspn (text, " ");
      if (strspn (text, "012345678") != CAROM_N_DIRECTIONS)
        return FALSE;
      for (CaromDirection from = 1; from <= CAROM_N_DIRECTIONS; from++)
        carom_table_set (&read, mask, from, g_ascii_digit_value (*text++));
    }
  if (*text != '\0')
    return FALSE;

  *table = read;
  return TRUE;
}

static CaromMove
find_last_move (const CaromExercise *exercise, guint ball, const CaromTable *table, guint *frame)
{
  g_autoptr (GArray) moves = carom_exercise_run (exercise, ball, table);

  *frame = moves->len;
  return g_array_index (moves, CaromMove, moves->len - 1);
}

static CaromMistake
try_table (const CaromExercise *exercise, const CaromTable *table)
{
  for (guint ball = 0; ball < exercise->n_balls; ball++)
    {
      guint frame = 0;
      const CaromMove last = find_last_move (exercise, ball, table, &frame);

      if (last.to == CAROM_DIRECTION_NONE)
        return last.event == CAROM_BOUNCE_EVENT_NO_RULE ? CAROM_MISTAKE_CELL_EMPTY
                                                        : CAROM_MISTAKE_INTO_WALL;
    }
  return CAROM_MISTAKE_NONE;
}

/* Fills each cell at which a ball stops with a mirror bounce, and lists the move in @filled. */
static CaromTable
mend (const CaromExercise *exercise, GArray *filled)
{
  CaromTable table = exercise->table;

  for (guint ball = 0; ball < exercise->n_balls;)
    {
      guint frame = 0;
      const CaromMove last = find_last_move (exercise, ball, &table, &frame);
      const CaromCell cell = { last.mask, last.from };

      if (last.event == CAROM_BOUNCE_EVENT_NO_RULE)
        {
          carom_table_set (&table, cell.mask, cell.from, carom_cell_get_mirror (cell));
          g_array_append_val (filled, last);
        }
      else
        ball++;
    }
  return table;
}

/* Its outside corners are what the printed table lacks. */
static void
add_pillar (CaromMaze *room, CaromRandom *random)
{
  const int width = carom_random_between (random, 4, 7);
  const int height = carom_random_between (random, 3, 5);
  const int left = carom_random_between (random, 6, WIDTH - 6 - width);
  const int top = carom_random_between (random, 5, HEIGHT - 5 - height);

  for (int y = top; y < top + height; y++)
    for (int x = left; x < left + width; x++)
      carom_maze_set_wall (room, x, y, TRUE);
}

static gboolean
place_balls (CaromExercise *exercise, CaromRandom *random)
{
  while (exercise->n_balls < CAROM_MAX_EXERCISE_BALLS)
    {
      const CaromExerciseBall ball = carom_room_place_ball (exercise->maze, random);

      if (carom_probe_mask (exercise->maze, ball.at.x, ball.at.y) != 0)
        continue;
      for (guint i = 0; i < exercise->n_balls; i++)
        if (ABS (exercise->balls[i].at.x - ball.at.x) + ABS (exercise->balls[i].at.y - ball.at.y) <
            4)
          return FALSE;
      exercise->balls[exercise->n_balls++] = ball;
    }
  return TRUE;
}

static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  static const CaromCell flat_cells[] = { { 3, 2 }, { 3, 8 }, { 6, 2 },  { 6, 4 },
                                          { 9, 6 }, { 9, 8 }, { 12, 4 }, { 12, 6 } };
  const CaromCell lost = flat_cells[carom_random_below (random, G_N_ELEMENTS (flat_cells))];
  g_autoptr (GArray) filled = g_array_new (FALSE, FALSE, sizeof (CaromMove));

  exercise->table = carom_table_printed (CAROM_EIGHT_WAYS);
  carom_table_set (&exercise->table, lost.mask, lost.from, CAROM_DIRECTION_NONE);
  exercise->maze = carom_room_new (WIDTH, HEIGHT, CAROM_ROOM_WALL);
  exercise->n_frames = N_FRAMES;
  add_pillar (exercise->maze, random);
  if (!place_balls (exercise, random))
    return FALSE;

  const CaromTable mended = mend (exercise, filled);

  return filled->len == N_MISSING && try_table (exercise, &mended) == CAROM_MISTAKE_NONE;
}

static char *
ask (const CaromExercise *exercise)
{
  return g_strdup_printf (_ ("Repair the table, so that all %u balls keep going for %u frames."),
                          exercise->n_balls, exercise->n_frames);
}

static char *
solve (const CaromExercise *exercise)
{
  g_autoptr (GArray) filled = g_array_new (FALSE, FALSE, sizeof (CaromMove));
  const CaromTable mended = mend (exercise, filled);

  return carom_repair_format (&mended);
}

static char *
explain (const CaromExercise *exercise)
{
  g_autoptr (GArray) filled = g_array_new (FALSE, FALSE, sizeof (CaromMove));
  GString *text = g_string_new (_ ("Any table that works is right. One fills these cells:"));

  mend (exercise, filled);
  for (guint i = 0; i < filled->len; i++)
    {
      const CaromMove *stop = &g_array_index (filled, CaromMove, i);
      const CaromCell cell = { stop->mask, stop->from };

      g_string_append_printf (text, _ ("\nMask %u: %s → %s"), cell.mask,
                              carom_direction_get_label (cell.from),
                              carom_direction_get_label (carom_cell_get_mirror (cell)));
    }
  return g_string_free (text, FALSE);
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  CaromTable table;

  return carom_repair_parse (typed, &table) ? try_table (exercise, &table)
                                            : CAROM_MISTAKE_UNREADABLE;
}

char *
carom_repair_report (const CaromExercise *exercise, const CaromTable *table)
{
  GString *text = g_string_new (NULL);

  for (guint ball = 0; ball < exercise->n_balls; ball++)
    {
      guint frame = 0;
      const CaromMove last = find_last_move (exercise, ball, table, &frame);

      g_string_append (text, ball > 0 ? "\n" : "");
      if (last.to != CAROM_DIRECTION_NONE)
        g_string_append_printf (text, _ ("Ball %u keeps going."), ball + 1);
      else if (last.event == CAROM_BOUNCE_EVENT_NO_RULE)
        g_string_append_printf (text,
                                _ ("Ball %u stops in frame %u: no rule for mask %u, going %s."),
                                ball + 1, frame, last.mask, carom_direction_get_label (last.from));
      else if (last.event == CAROM_BOUNCE_EVENT_BURIED)
        g_string_append_printf (text, _ ("Ball %u is buried in a wall in frame %u."), ball + 1,
                                frame);
      else
        g_string_append_printf (text, _ ("Ball %u escapes in frame %u."), ball + 1, frame);
    }
  return g_string_free (text, FALSE);
}

static CaromExercise *
make_close_up (const CaromMaze *room, const CaromMove *stop)
{
  CaromExercise *close_up = g_new0 (CaromExercise, 1);

  close_up->topic = CAROM_TOPIC_MIRROR;
  close_up->cell = (CaromCell){ stop->mask, stop->from };
  close_up->balls[close_up->n_balls++] = (CaromExerciseBall){ { REACH, REACH }, stop->from };
  close_up->maze = carom_maze_new (2 * REACH + 1, 2 * REACH + 1);
  for (int y = -REACH; y <= REACH; y++)
    for (int x = -REACH; x <= REACH; x++)
      carom_maze_set_wall (close_up->maze, REACH + x, REACH + y,
                           carom_maze_is_wall (room, CLAMP (stop->x + x, 0, WIDTH - 1),
                                               CLAMP (stop->y + y, 0, HEIGHT - 1)));
  return close_up;
}

GPtrArray *
carom_repair_list_stops (const CaromExercise *exercise)
{
  g_autoptr (GArray) filled = g_array_new (FALSE, FALSE, sizeof (CaromMove));
  GPtrArray *stops = carom_exercises_new_empty ();

  mend (exercise, filled);
  for (guint i = 0; i < filled->len; i++)
    g_ptr_array_add (stops, make_close_up (exercise->maze, &g_array_index (filled, CaromMove, i)));
  return stops;
}

CaromCellUses
carom_repair_count_uses (const CaromExercise *exercise, const CaromTable *table)
{
  CaromCellUses uses = { 0 };

  for (guint ball = 0; ball < exercise->n_balls; ball++)
    {
      g_autoptr (GArray) moves = carom_exercise_run (exercise, ball, table);

      for (guint i = 0; i < moves->len; i++)
        {
          const CaromMove *move = &g_array_index (moves, CaromMove, i);

          uses.counts[move->mask][move->from - 1] += move->looked_up;
        }
    }
  return uses;
}

const CaromTopicType carom_topic_repair = {
  "repair",
  N_ ("Repairing a table"),
  N_ ("A ball on a wall turns to the direction in its mask’s row and its own direction’s column. If "
      "that cell is 0, the ball stops for good."),
  N_ ("Choose a cell, and type a direction from 1 to 8"),
  make,
  ask,
  solve,
  explain,
  judge,
};
