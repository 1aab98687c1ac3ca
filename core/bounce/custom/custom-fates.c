/* The fates under a custom rule. A program may move its ball anywhere, so a path is a list of
 * states, and not of straight legs. */

#include "core/base/error.h"
#include "core/bounce/custom/custom-rule.h"
#include "core/bounce/fates-private.h"
#include "core/bounce/rule-private.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  CaromFates *fates;
  const CaromBounceSetup *setup;
  GCancellable *cancellable;
  GArray *path; /* Of CaromStart. */
} Solver;

static guint8 *
get_ending (const CaromFates *fates, CaromStart state)
{
  return &carom_fates_get_plane (fates,
                                 state.direction)[carom_maze_index (fates->maze, state.x, state.y)];
}

/* An empty cell is blamed only if it is the last that the program read. */
static guint8
name_ending (const CaromFates *fates, const CaromCustomMove *made)
{
  const CaromMove *move = &made->move;

  if (move->event == CAROM_BOUNCE_EVENT_ERROR)
    return CAROM_ENDING_FAILS;
  if (move->event == CAROM_BOUNCE_EVENT_ESCAPED)
    return CAROM_ENDING_ESCAPES;
  if (made->column != CAROM_DIRECTION_NONE &&
      fates->table.cells[move->mask][made->column] == CAROM_DIRECTION_NONE)
    return carom_cell_get_ending ((CaromCell){ move->mask, made->column });
  return move->event == CAROM_BOUNCE_EVENT_BURIED ? CAROM_ENDING_IS_BURIED : CAROM_ENDING_STOPS;
}

/* Each new state is marked as looping on the way, which is right if the ball meets its own track.
 * The ending is unknown if it was cancelled. */
static guint8
fly (const Solver *solver, CaromStart state)
{
  CaromFates *fates = solver->fates;

  while (!g_cancellable_is_cancelled (solver->cancellable))
    {
      guint8 *ending = get_ending (fates, state);

      if (*ending != CAROM_ENDING_UNKNOWN)
        return *ending;
      *ending = CAROM_ENDING_LOOPS;
      g_array_append_val (solver->path, state);

      const CaromCustomMove made = carom_custom_rule_move (solver->setup, state);

      fates->is_reached[made.move.mask][made.column] |= made.move.looked_up;
      if (made.move.to == CAROM_DIRECTION_NONE)
        return name_ending (fates, &made);
      state = (CaromStart){ made.move.x, made.move.y, made.move.to };
    }
  return CAROM_ENDING_UNKNOWN;
}

static guint8
follow (const Solver *solver, CaromStart start)
{
  CaromFates *fates = solver->fates;

  g_array_set_size (solver->path, 0);

  const guint8 ending = fly (solver, start);

  for (guint i = 0; i < solver->path->len && ending != CAROM_ENDING_LOOPS; i++)
    {
      const CaromStart state = g_array_index (solver->path, CaromStart, i);

      *get_ending (fates, state) = ending;
      fates->n_stopping[state.direction][ending] +=
          !carom_maze_peek (fates->maze, state.x, state.y);
    }
  return ending;
}

static gboolean
reject_start (const Solver *solver, CaromStart start, GError **error)
{
  const CaromStart last = g_array_index (solver->path, CaromStart, solver->path->len - 1);
  g_autoptr (CaromRecord) record = carom_custom_rule_record (solver->setup, last);

  return carom_reject (error, _ ("From the start %d,%d,%s, the program fails at line %d: %s"),
                       start.x, start.y, carom_direction_get_name (start.direction),
                       record->failed_line, record->failure != NULL ? record->failure : "");
}

static gboolean
solve_pixel (const Solver *solver, int x, int y, GError **error)
{
  const CaromWays ways = solver->setup->ways;

  for (int number = 1; number <= (int) ways; number++)
    {
      const CaromStart start = { x, y, carom_direction_from_number (number, ways) };

      if (*get_ending (solver->fates, start) != CAROM_ENDING_UNKNOWN)
        continue;

      const guint8 ending = follow (solver, start);

      if (ending == CAROM_ENDING_UNKNOWN)
        return FALSE;
      if (ending == CAROM_ENDING_FAILS && error != NULL)
        return reject_start (solver, start, error);
    }
  return TRUE;
}

gboolean
carom_fates_solve_custom (CaromFates *fates, const CaromBounceSetup *setup,
                          /* NOLINTNEXTLINE(readability-non-const-parameter): it is stored to. */
                          GCancellable *cancellable, int *percent_done, GError **error)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (CaromStart));
  const Solver solver = { fates, setup, cancellable, path };
  const CaromMaze *maze = setup->maze;

  for (int y = 0; y < maze->height; y++)
    {
      if (percent_done != NULL)
        g_atomic_int_set (percent_done, 100 * y / maze->height);
      for (int x = 0; x < maze->width; x++)
        if (!carom_maze_peek (maze, x, y) && !solve_pixel (&solver, x, y, error))
          return FALSE;
    }
  return TRUE;
}
