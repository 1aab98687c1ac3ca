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

static inline guint8 *
get_ending (const CaromFates *fates, int x, int y, CaromDirection direction)
{
  return &fates
              ->endings[(direction - 1) * fates->plane_size + carom_maze_index (fates->maze, x, y)];
}

/* Runs a ball until it stops or joins a known path, and returns the ending that it came to. Each
 * state is marked as looping on the way, which is right if the ball meets its own track. */
static inline guint8
follow (CaromFates *fates, CaromStart start, guint *n_moves)
{
  const CaromMaze *maze = fates->maze;
  const int distance = fates->distance;
  CaromMove move = { .x = start.x, .y = start.y, .to = start.direction };

  for (;; ++*n_moves)
    {
      guint8 *ending = get_ending (fates, move.x, move.y, move.to);

      if (*ending != UNKNOWN)
        return *ending;
      *ending = LOOPS;

      move = carom_rule_move (maze, &fates->table, move.x, move.y, move.to, distance);
      if (move.looked_up)
        fates->is_reached[move.mask][move.from] = TRUE;
      if (move.to == CAROM_DIRECTION_NONE)
        {
          ++*n_moves;
          return move.looked_up ? get_cell_ending ((CaromCell){ move.mask, move.from }) : ESCAPES;
        }
    }
}

static void
condemn (CaromFates *fates, CaromStart start, guint n_moves, guint8 ending)
{
  CaromMove move = { .x = start.x, .y = start.y, .to = start.direction };

  for (guint i = 0; i < n_moves; i++)
    {
      *get_ending (fates, move.x, move.y, move.to) = ending;
      fates->n_stopping[move.to][ending] += !carom_maze_peek (fates->maze, move.x, move.y);
      move = carom_rule_move (fates->maze, &fates->table, move.x, move.y, move.to, fates->distance);
    }
}

static void
solve_row (CaromFates *fates, int y, CaromDirection direction)
{
  const guint8 *walls = &fates->maze->pixels[carom_maze_index (fates->maze, 0, y)];
  const guint8 *endings = get_ending (fates, 0, y, direction);
  const int width = fates->maze->width;

  for (int x = 0; x < width; x++)
    if (G_UNLIKELY ((walls[x] | endings[x]) == 0))
      {
        const CaromStart start = { x, y, direction };
        guint n_moves = 0;
        const guint8 ending = follow (fates, start, &n_moves);

        if (ending != LOOPS)
          condemn (fates, start, n_moves, ending);
      }
}

static void
clear_fates (gpointer data)
{
  CaromFates *fates = data;

  carom_maze_unref (fates->maze);
  g_free (fates->endings);
}

/* A sweep is moves of one pixel, so its speed changes when a ball stops, but not whether. */
CaromFates *
carom_fates_new (const CaromBounceSetup *setup, GCancellable *cancellable, int *percent_done)
{
  g_autoptr (CaromFates) fates = g_atomic_rc_box_new0 (CaromFates);
  const CaromMaze *maze = setup->maze;
  const int n_rows = (int) setup->ways * maze->height;

  fates->maze = carom_maze_ref (setup->maze);
  fates->table = *carom_bounce_setup_get_table (setup);
  fates->distance = carom_bounce_setup_get_move_distance (setup);
  fates->n_free = carom_maze_count_free (maze);
  fates->plane_size = carom_maze_get_size (maze);
  fates->endings = g_malloc0_n (CAROM_N_DIRECTIONS, fates->plane_size);

  for (int row = 0; row < n_rows; row++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return NULL;
      if (percent_done != NULL)
        g_atomic_int_set (percent_done, 100 * row / n_rows);
      solve_row (fates, row / (int) setup->ways,
                 carom_direction_from_number (row % (int) setup->ways + 1, setup->ways));
    }
  return g_steal_pointer (&fates);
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
  return carom_maze_peek (fates->maze, x, y) ? CAROM_FATE_LOOPS
                                             : get_fate (*get_ending (fates, x, y, direction));
}

CaromFate
carom_fates_get_worst (const CaromFates *fates, int x, int y, guint *n_failing)
{
  guint counts[CAROM_N_FATES] = { 0 };
  CaromFate worst = CAROM_FATE_NO_RULE;

  for (CaromDirection direction = 1; direction <= CAROM_N_DIRECTIONS; direction++)
    counts[carom_fates_get (fates, x, y, direction)]++;
  for (CaromFate fate = CAROM_FATE_BURIED; fate < CAROM_N_FATES; fate++)
    if (counts[fate] > counts[worst])
      worst = fate;

  *n_failing = CAROM_N_DIRECTIONS - counts[CAROM_FATE_LOOPS];
  return *n_failing > 0 ? worst : CAROM_FATE_LOOPS;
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
