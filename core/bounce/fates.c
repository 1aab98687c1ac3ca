#include "core/bounce/fates.h"

#include "core/bounce/rule-private.h"

/* A state's ending is a byte: one of these, or the cell that stops it. */
enum
{
  UNKNOWN,
  LOOPS,
  ESCAPES,
  FIRST_CELL,
  N_ENDINGS = FIRST_CELL + CAROM_N_MASKS * CAROM_N_DIRECTIONS,
};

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

struct _CaromFates
{
  CaromMaze *maze;
  CaromTable table;
  int distance;

  guint n_free;
  guint n_stopping[CAROM_N_DIRECTIONS + 1][N_ENDINGS]; /* By the direction of the start. */
  guint8 is_reached[CAROM_N_MASKS][CAROM_N_DIRECTIONS + 1];

  guint8 *endings; /* A plane for each direction, laid out as the maze is. */
  gsize plane_size;
};

static guint8
get_cell_ending (CaromCell cell)
{
  return FIRST_CELL + cell.mask * CAROM_N_DIRECTIONS + cell.from - 1;
}

static CaromFate
get_fate (guint ending)
{
  if (ending < FIRST_CELL)
    return ending == ESCAPES ? CAROM_FATE_ESCAPED : CAROM_FATE_LOOPS;
  return (ending - FIRST_CELL) / CAROM_N_DIRECTIONS == CAROM_MASK_BURIED ? CAROM_FATE_BURIED
                                                                         : CAROM_FATE_NO_RULE;
}

static guint8 *
get_plane (const CaromFates *fates, CaromDirection direction)
{
  return &fates->endings[(direction - 1) * fates->plane_size];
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

/* Runs a ball on from the end of @move. Returns UNKNOWN if it bounces, and else its ending. Each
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
  guint8 *plane = get_plane (fates, direction);
  Leg *leg = add_leg (path, carom_maze_index (maze, move->x, move->y), direction);

  do
    {
      guint8 *ending = &plane[carom_maze_index (maze, move->x, move->y)];

      if (*ending != UNKNOWN)
        return *ending;
      *ending = LOOPS;
      leg->n_states++;
      *move = carom_rule_move (maze, &fates->table, move->x, move->y, direction, distance);
    }
  while (!move->looked_up && move->to != CAROM_DIRECTION_NONE);

  if (!move->looked_up)
    return ESCAPES;
  fates->is_reached[move->mask][direction] = TRUE;
  return move->to != CAROM_DIRECTION_NONE ? UNKNOWN
                                          : get_cell_ending ((CaromCell){ move->mask, direction });
}

static void
condemn (CaromFates *fates, Leg leg, guint8 ending)
{
  const CaromPixel step = carom_direction_steps[leg.direction];
  const int stride = fates->distance * (carom_maze_index (fates->maze, step.x, step.y) -
                                        carom_maze_index (fates->maze, 0, 0));
  const guint8 *walls = fates->maze->pixels;
  guint8 *plane = get_plane (fates, leg.direction);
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
  guint8 ending = UNKNOWN;

  path->n_legs = 0;
  while (ending == UNKNOWN)
    ending = fly (fates, &move, path);
  for (guint i = 0; i < path->n_legs && ending != LOOPS; i++)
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
  const guint8 *endings = &get_plane (fates, direction)[carom_maze_index (maze, 0, y)];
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
CaromFates *
carom_fates_new (const CaromBounceSetup *setup, GCancellable *cancellable, int *percent_done)
{
  g_autoptr (CaromFates) fates = g_atomic_rc_box_new0 (CaromFates);

  fates->maze = carom_maze_ref (setup->maze);
  fates->table = *carom_bounce_setup_get_table (setup);
  fates->distance = carom_bounce_setup_get_move_distance (setup);
  fates->n_free = carom_maze_count_free (setup->maze);
  fates->plane_size = carom_maze_get_size (setup->maze);
  fates->endings = g_malloc0_n (CAROM_N_DIRECTIONS, fates->plane_size);
  return solve (fates, cancellable, percent_done) ? g_steal_pointer (&fates) : NULL;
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
  return a->maze == b->maze &&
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
                                    : get_fate (get_plane (fates, direction)[pixel]);
}

CaromFate
carom_fates_get_worst (const CaromFates *fates, int x, int y, guint *n_failing)
{
  const int pixel = carom_maze_index (fates->maze, x, y);
  /* A byte counts each fate. */
  guint32 counts = 0;
  CaromFate worst = CAROM_FATE_NO_RULE;

  *n_failing = 0;
  if (fates->maze->pixels[pixel])
    return CAROM_FATE_LOOPS;

  for (CaromDirection direction = 1; direction <= CAROM_N_DIRECTIONS; direction++)
    counts += 1U << 8 * get_fate (get_plane (fates, direction)[pixel]);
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
  const guint8 first_buried = get_cell_ending ((CaromCell){ CAROM_MASK_BURIED, 1 });
  guint8 padded[CAROM_FATE_STRIP_LENGTH] = { 0 };
  guint8 n_failing[CAROM_FATE_STRIP_LENGTH] = { 0 };
  guint8 n_buried[CAROM_FATE_STRIP_LENGTH] = { 0 };
  guint8 n_escaped[CAROM_FATE_STRIP_LENGTH] = { 0 };
  CaromFateStrip strip;

  for (CaromDirection each = 1; each <= CAROM_N_DIRECTIONS; each++)
    if (direction == CAROM_ALL_DIRECTIONS || direction == each)
      {
        const guint8 *endings = pad_strip (&get_plane (fates, each)[start], n_left, padded);

        for (int i = 0; i < CAROM_FATE_STRIP_LENGTH; i++)
          {
            n_failing[i] += endings[i] > LOOPS;
            n_buried[i] += (guint8) (endings[i] - first_buried) < CAROM_N_DIRECTIONS;
            n_escaped[i] += endings[i] == ESCAPES;
          }
      }

  const guint8 *walls = pad_strip (&fates->maze->pixels[start], n_left, padded);

  for (int i = 0; i < CAROM_FATE_STRIP_LENGTH; i++)
    n_failing[i] *= walls[i] == 0;
  for (int i = 0; i < CAROM_FATE_STRIP_LENGTH; i++)
    {
      const guint8 n_frozen = n_failing[i] - n_buried[i] - n_escaped[i];
      const guint8 n_stopped = MAX (n_frozen, n_buried[i]);
      const guint8 stop = n_buried[i] > n_frozen ? CAROM_FATE_BURIED : CAROM_FATE_NO_RULE;
      const guint8 worst = n_escaped[i] > n_stopped ? CAROM_FATE_ESCAPED : stop;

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

  for (guint ending = ESCAPES; ending < N_ENDINGS; ending++)
    if (fate == CAROM_FATE_LOOPS || fate == get_fate (ending))
      count += count_ending (fates, direction, ending);
  return fate == CAROM_FATE_LOOPS ? carom_fates_count_starts (fates, direction) - count : count;
}

guint
carom_fates_count_blame (const CaromFates *fates, CaromDirection direction, CaromCell cell)
{
  return count_ending (fates, direction, get_cell_ending (cell));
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
  static const char *const names[CAROM_N_FATES] = { "loops", "no-rule", "buried", "escaped" };

  return names[fate];
}
