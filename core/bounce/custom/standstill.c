#include "core/bounce/custom/standstill.h"

#include "core/bounce/custom/custom-rule.h"
#include "core/bounce/maze-private.h"

/* After a move in each direction, it can only be repeating itself. */
static gboolean
stands_still (const CaromBounceSetup *setup, CaromStart start)
{
  for (guint i = 0; i < setup->ways; i++)
    {
      const CaromMove move = carom_custom_rule_move (setup, start).move;

      if (move.x != start.x || move.y != start.y || move.to == CAROM_DIRECTION_NONE)
        return FALSE;
      start.direction = move.to;
    }
  return TRUE;
}

static gboolean
has_room (const CaromMaze *maze, CaromStart start)
{
  const CaromPixel step = carom_direction_steps[start.direction];

  return !carom_maze_peek (maze, start.x, start.y) &&
         !carom_maze_peek (maze, start.x + step.x, start.y + step.y);
}

gboolean
carom_standstill_find (const CaromBounceSetup *setup, GCancellable *cancellable, CaromStart *start)
{
  const CaromMaze *maze = setup->maze;
  const int n_pixels = setup->rule != NULL ? maze->width * maze->height : 0;

  for (int i = 0; i < n_pixels && !g_cancellable_is_cancelled (cancellable); i++)
    for (int number = 1; number <= (int) setup->ways; number++)
      {
        *start = (CaromStart){ i % maze->width, i / maze->width,
                               carom_direction_from_number (number, setup->ways) };
        if (has_room (maze, *start) && stands_still (setup, *start))
          return TRUE;
      }
  return FALSE;
}
