#include "core/bounce/custom/stray.h"

#include "core/bounce/custom/custom-rule.h"
#include "core/bounce/maze-private.h"

static gboolean
is_clear_around (const CaromMaze *maze, int x, int y)
{
  for (CaromDirection side = CAROM_DIRECTION_NONE; side <= CAROM_N_DIRECTIONS; side++)
    {
      const CaromPixel pixel = { x + carom_direction_steps[side].x,
                                 y + carom_direction_steps[side].y };

      if (!carom_maze_has_pixel (maze, pixel.x, pixel.y) ||
          carom_maze_peek (maze, pixel.x, pixel.y))
        return FALSE;
    }
  return TRUE;
}

static gboolean
strays (const CaromBounceSetup *setup, CaromStart start)
{
  const CaromPixel step = carom_direction_steps[start.direction];
  const int distance = carom_bounce_setup_get_move_distance (setup);

  /* One pixel further than it goes, since a rule may look ahead. */
  for (int i = 0; i <= distance + 1; i++)
    if (!is_clear_around (setup->maze, start.x + i * step.x, start.y + i * step.y))
      return FALSE;

  const CaromMove move = carom_custom_rule_move (setup, start).move;

  /* A fault speaks for itself. */
  return move.to != CAROM_DIRECTION_NONE &&
         (move.x != start.x + distance * step.x || move.y != start.y + distance * step.y ||
          move.to != start.direction);
}

gboolean
carom_stray_find (const CaromBounceSetup *setup, GCancellable *cancellable, CaromStart *start)
{
  const CaromMaze *maze = setup->maze;
  const int n_pixels = setup->rule != NULL ? maze->width * maze->height : 0;

  for (int i = 0; i < n_pixels && !g_cancellable_is_cancelled (cancellable); i++)
    for (int number = 1; number <= (int) setup->ways; number++)
      {
        *start = (CaromStart){ i % maze->width, i / maze->width,
                               carom_direction_from_number (number, setup->ways) };
        if (strays (setup, *start))
          return TRUE;
      }
  return FALSE;
}
