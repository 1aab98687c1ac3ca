#include "core/bounce/fates-private.h"
#include "core/bounce/rule-private.h"

/* A straight stretch of a ball's path. */
typedef struct
{
  int first_pixel; /* As an index into the maze. */
  CaromDirection direction;
  guint n_states;
} Leg;

/* Not a GArray, whose append costs more than a bounce. */
typedef struct
{
  Leg *legs;
  guint n_legs, capacity;
} Path;

static CaromFate
get_fate (guint ending)
{
  static const CaromFate without_cell[CAROM_ENDING_FIRST_CELL] = {
    [CAROM_ENDING_ESCAPES] = CAROM_FATE_ESCAPED,
    [CAROM_ENDING_FAILS] = CAROM_FATE_ERROR,
    [CAROM_ENDING_STOPS] = CAROM_FATE_NO_RULE,
    [CAROM_ENDING_IS_BURIED] = CAROM_FATE_BURIED,
  };

  if (ending < CAROM_ENDING_FIRST_CELL)
    return without_cell[ending];
  return (ending - CAROM_ENDING_FIRST_CELL) / CAROM_N_DIRECTIONS == CAROM_MASK_BURIED
             ? CAROM_FATE_BURIED
             : CAROM_FATE_NO_RULE;
}

static inline Leg *
add_leg (Path *path, int first_pixel, CaromDirection direction)
{
  if (G_UNLIKELY (path->n_legs == path->capacity))
    {
      path->capacity = 2 * path->capacity + 1;
      path->legs = g_renew (Leg, path->legs, path->capacity);
    }
  path->legs[path->n_legs] = (Leg){ first_pixel, direction };
  return &path->legs[path->n_legs++];
}

/* Runs a ball on from the end of @move. Returns its ending, which is unknown if it bounces. Each
 * new state is marked as looping on the way, which is right if the ball meets its own track.
 *
 * Keep this the file's only call of the rule: the compiler then inlines it, and drops its search
 * for tunnels. */
static inline guint8
fly (CaromFates *fates, CaromMove *move, Path *path)
{
  const CaromMaze *maze = fates->maze;
  const int distance = fates->distance;
  const CaromDirection direction = move->to;
  guint8 *plane = carom_fates_get_plane (fates, direction);
  Leg *leg = add_leg (path, carom_maze_index (maze, move->x, move->y), direction);

  do
    {
      guint8 *ending = &plane[carom_maze_index (maze, move->x, move->y)];

      if (*ending != CAROM_ENDING_UNKNOWN)
        return *ending;
      *ending = CAROM_ENDING_LOOPS;
      leg->n_states++;
      *move = carom_rule_move (maze, &fates->table, move->x, move->y, direction, distance);
    }
  while (!move->looked_up && move->to != CAROM_DIRECTION_NONE);

  if (!move->looked_up)
    return CAROM_ENDING_ESCAPES;
  fates->is_reached[move->mask][direction] = TRUE;
  return move->to != CAROM_DIRECTION_NONE
             ? CAROM_ENDING_UNKNOWN
             : carom_cell_get_ending ((CaromCell){ move->mask, direction });
}

static void
condemn (CaromFates *fates, Leg leg, guint8 ending)
{
  const CaromPixel step = carom_direction_steps[leg.direction];
  const int stride = fates->distance * (carom_maze_index (fates->maze, step.x, step.y) -
                                        carom_maze_index (fates->maze, 0, 0));
  const guint8 *walls = fates->maze->pixels;
  guint8 *plane = carom_fates_get_plane (fates, leg.direction);
  guint n_starts = 0;
  int pixel = leg.first_pixel;

  for (guint i = 0; i < leg.n_states; i++, pixel += stride)
    {
      plane[pixel] = ending;
      n_starts += !walls[pixel];
    }
  fates->n_stopping[leg.direction][ending] += n_starts;
}

/* Settles every state on the way from a start to a fault, a loop or a known path. */
static inline void
follow (CaromFates *fates, CaromStart start, Path *path)
{
  CaromMove move = { .x = start.x, .y = start.y, .to = start.direction };
  guint8 ending = CAROM_ENDING_UNKNOWN;

  path->n_legs = 0;
  while (ending == CAROM_ENDING_UNKNOWN)
    ending = fly (fates, &move, path);
  for (guint i = 0; i < path->n_legs && ending != CAROM_ENDING_LOOPS; i++)
    condemn (fates, path->legs[i], ending);
}

/* Rows and pixels are taken in the order in which a ball would cross them. Going the other way,
 * each start would join its neighbour's path after one move, and pay a whole path's overhead. */
static void
solve_row (CaromFates *fates, int nth_row, CaromDirection direction, Path *path)
{
  const CaromMaze *maze = fates->maze;
  const CaromPixel step = carom_direction_steps[direction];
  const int y = step.y < 0 ? maze->height - 1 - nth_row : nth_row;
  const guint8 *walls = &maze->pixels[carom_maze_index (maze, 0, y)];
  const guint8 *endings = &carom_fates_get_plane (fates, direction)[carom_maze_index (maze, 0, y)];
  const int dx = step.x < 0 ? -1 : 1;
  const int end = dx < 0 ? -1 : maze->width;

  for (int x = end - dx * maze->width; x != end; x += dx)
    if (G_UNLIKELY ((walls[x] | endings[x]) == 0))
      follow (fates, (CaromStart){ x, y, direction }, path);
}

static void
clear_fates (gpointer data)
{
  CaromFates *fates = data;

  carom_maze_unref (fates->maze);
  g_free (fates->endings);
}

/* FALSE if cancelled. */
static gboolean
/* NOLINTNEXTLINE(readability-non-const-parameter): it does not see an atomic store as a write. */
solve (CaromFates *fates, GCancellable *cancellable, int *percent_done)
{
  const CaromWays ways = fates->table.ways;
  const int height = fates->maze->height;
  const int n_rows = (int) ways * height;
  Path path = { 0 };
  int row = 0;

  for (; row < n_rows && !g_cancellable_is_cancelled (cancellable); row++)
    {
      if (percent_done != NULL)
        g_atomic_int_set (percent_done, 100 * row / n_rows);
      solve_row (fates, row % height, carom_direction_from_number (row / height + 1, ways), &path);
    }
  g_free (path.legs);
  return row == n_rows;
}

/* A sweep is moves of one pixel, so its speed changes when a ball stops, but not whether. */
static CaromFates *
new_fates (const CaromBounceSetup *setup, GCancellable *cancellable, int *percent_done,
           GError **error)
{
  g_autoptr (CaromFates) fates = g_atomic_rc_box_new0 (CaromFates);

  fates->maze = carom_maze_ref (setup->maze);
  fates->table = *carom_bounce_setup_get_table (setup);
  fates->distance = carom_bounce_setup_get_move_distance (setup);
  fates->n_free = carom_maze_count_free (setup->maze);
  fates->plane_size = carom_maze_get_size (setup->maze);
  fates->endings = g_malloc0_n (CAROM_N_DIRECTIONS, fates->plane_size);

  const gboolean is_solved =
      setup->rule != NULL
          ? carom_fates_solve_custom (fates, setup, cancellable, percent_done, error)
          : solve (fates, cancellable, percent_done);

  return is_solved ? g_steal_pointer (&fates) : NULL;
}

CaromFates *
carom_fates_new (const CaromBounceSetup *setup, GCancellable *cancellable, int *percent_done)
{
  return new_fates (setup, cancellable, percent_done, NULL);
}

CaromFates *
carom_fates_new_unless_failing (const CaromBounceSetup *setup, GCancellable *cancellable,
                                GError **error)
{
  g_return_val_if_fail (error != NULL, NULL);

  return new_fates (setup, cancellable, NULL, error);
}

CaromFates *
carom_fates_ref (CaromFates *fates)
{
  return g_atomic_rc_box_acquire (fates);
}

void
carom_fates_unref (CaromFates *fates)
{
  g_atomic_rc_box_release_full (fates, clear_fates);
}

gboolean
carom_setups_share_fates (const CaromBounceSetup *a, const CaromBounceSetup *b)
{
  return a->maze == b->maze && carom_setups_share_rule (a, b) &&
         carom_bounce_setup_get_move_distance (a) == carom_bounce_setup_get_move_distance (b) &&
         carom_table_equal (carom_bounce_setup_get_table (a), carom_bounce_setup_get_table (b));
}

const CaromMaze *
carom_fates_get_maze (const CaromFates *fates)
{
  return fates->maze;
}

CaromWays
carom_fates_get_ways (const CaromFates *fates)
{
  return fates->table.ways;
}

CaromFate
carom_fates_get (const CaromFates *fates, int x, int y, CaromDirection direction)
{
  const int pixel = carom_maze_index (fates->maze, x, y);

  return fates->maze->pixels[pixel] ? CAROM_FATE_LOOPS
                                    : get_fate (carom_fates_get_plane (fates, direction)[pixel]);
}

CaromFate
carom_fates_get_worst (const CaromFates *fates, int x, int y, guint *n_failing)
{
  const int pixel = carom_maze_index (fates->maze, x, y);
  /* A byte counts each fate. */
  guint64 counts = 0;
  CaromFate worst = CAROM_FATE_NO_RULE;

  *n_failing = 0;
  if (fates->maze->pixels[pixel])
    return CAROM_FATE_LOOPS;

  for (CaromDirection direction = 1; direction <= CAROM_N_DIRECTIONS; direction++)
    counts += (guint64) 1 << 8 * get_fate (carom_fates_get_plane (fates, direction)[pixel]);
  for (CaromFate fate = CAROM_FATE_BURIED; fate < CAROM_N_FATES; fate++)
    if ((guint8) (counts >> 8 * fate) > (guint8) (counts >> 8 * worst))
      worst = fate;

  *n_failing = CAROM_N_DIRECTIONS - (guint8) (counts >> 8 * CAROM_FATE_LOOPS);
  return *n_failing > 0 ? worst : CAROM_FATE_LOOPS;
}

/* A whole strip's bytes, which near the row's end are a copy in @padded. */
static const guint8 *
pad_strip (const guint8 *bytes, int n_left, guint8 *padded)
{
  return n_left >= CAROM_FATE_STRIP_LENGTH ? bytes : memcpy (padded, bytes, n_left);
}

CaromFateStrip
carom_fates_get_strip (const CaromFates *fates, int x, int y, CaromDirection direction)
{
  const int start = carom_maze_index (fates->maze, x, y);
  const int n_left = fates->maze->width - x;
  const guint8 first_buried = carom_cell_get_ending ((CaromCell){ CAROM_MASK_BURIED, 1 });
  guint8 padded[CAROM_FATE_STRIP_LENGTH] = { 0 };
  guint8 n_failing[CAROM_FATE_STRIP_LENGTH] = { 0 };
  guint8 n_buried[CAROM_FATE_STRIP_LENGTH] = { 0 };
  guint8 n_escaped[CAROM_FATE_STRIP_LENGTH] = { 0 };
  guint8 n_errors[CAROM_FATE_STRIP_LENGTH] = { 0 };
  CaromFateStrip strip;

  for (CaromDirection each = 1; each <= CAROM_N_DIRECTIONS; each++)
    if (direction == CAROM_ALL_DIRECTIONS || direction == each)
      {
        const guint8 *endings =
            pad_strip (&carom_fates_get_plane (fates, each)[start], n_left, padded);

        for (int i = 0; i < CAROM_FATE_STRIP_LENGTH; i++)
          {
            n_failing[i] += endings[i] > CAROM_ENDING_LOOPS;
            n_buried[i] += (guint8) (endings[i] - first_buried) < CAROM_N_DIRECTIONS;
            n_buried[i] += endings[i] == CAROM_ENDING_IS_BURIED;
            n_errors[i] += endings[i] == CAROM_ENDING_FAILS;
            n_escaped[i] += endings[i] == CAROM_ENDING_ESCAPES;
          }
      }

  const guint8 *walls = pad_strip (&fates->maze->pixels[start], n_left, padded);

  for (int i = 0; i < CAROM_FATE_STRIP_LENGTH; i++)
    n_failing[i] *= walls[i] == 0;
  for (int i = 0; i < CAROM_FATE_STRIP_LENGTH; i++)
    {
      const guint8 n_frozen = n_failing[i] - n_buried[i] - n_escaped[i] - n_errors[i];
      const guint8 n_stopped = MAX (n_frozen, n_buried[i]);
      const guint8 stop = n_buried[i] > n_frozen ? CAROM_FATE_BURIED : CAROM_FATE_NO_RULE;
      const guint8 fault = n_escaped[i] > n_stopped ? CAROM_FATE_ESCAPED : stop;
      const guint8 worst = n_errors[i] > MAX (n_escaped[i], n_stopped) ? CAROM_FATE_ERROR : fault;

      strip.n_failing[i] = n_failing[i];
      strip.worst[i] = n_failing[i] > 0 ? worst : CAROM_FATE_LOOPS;
    }
  return strip;
}

static guint
count_ending (const CaromFates *fates, CaromDirection direction, guint ending)
{
  guint count = 0;

  for (CaromDirection each = 1; each <= CAROM_N_DIRECTIONS; each++)
    if (direction == CAROM_ALL_DIRECTIONS || direction == each)
      count += fates->n_stopping[each][ending];
  return count;
}

guint
carom_fates_count_starts (const CaromFates *fates, CaromDirection direction)
{
  if (direction == CAROM_ALL_DIRECTIONS)
    return fates->n_free * fates->table.ways;
  return carom_direction_fit (direction, fates->table.ways) == direction ? fates->n_free : 0;
}

guint
carom_fates_count (const CaromFates *fates, CaromDirection direction, CaromFate fate)
{
  guint count = 0;

  for (guint ending = CAROM_ENDING_ESCAPES; ending < CAROM_N_ENDINGS; ending++)
    if (fate == CAROM_FATE_LOOPS || fate == get_fate (ending))
      count += count_ending (fates, direction, ending);
  return fate == CAROM_FATE_LOOPS ? carom_fates_count_starts (fates, direction) - count : count;
}

guint
carom_fates_count_blame (const CaromFates *fates, CaromDirection direction, CaromCell cell)
{
  return count_ending (fates, direction, carom_cell_get_ending (cell));
}

static int
compare_blame (gconstpointer a, gconstpointer b)
{
  return (int) ((const CaromBlame *) b)->n_starts - (int) ((const CaromBlame *) a)->n_starts;
}

GArray *
carom_fates_rank_blame (const CaromFates *fates, CaromDirection direction)
{
  GArray *ranking = g_array_new (FALSE, FALSE, sizeof (CaromBlame));

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    for (CaromDirection from = 1; from <= CAROM_N_DIRECTIONS; from++)
      {
        const CaromCell cell = { mask, from };
        const CaromBlame blame = { cell, carom_fates_count_blame (fates, direction, cell) };

        if (blame.n_starts > 0)
          g_array_append_val (ranking, blame);
      }
  g_array_sort (ranking, compare_blame);
  return ranking;
}

gboolean
carom_fates_reach (const CaromFates *fates, CaromCell cell)
{
  return fates->is_reached[cell.mask][cell.from];
}

const char *
carom_fate_get_name (CaromFate fate)
{
  static const char *const names[CAROM_N_FATES] = { "loops", "no-rule", "buried", "escaped",
                                                    "error" };

  return names[fate];
}
