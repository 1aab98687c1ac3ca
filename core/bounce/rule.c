#include "core/base/limits.h"
#include "core/bounce/rule-private.h"

guint
carom_probe_mask (const CaromMaze *maze, int x, int y)
{
  g_return_val_if_fail (carom_maze_has_pixel (maze, x, y), 0);

  return carom_rule_probe (maze, x, y);
}

CaromMove
carom_move_ball (const CaromMaze *maze, const CaromTable *table, int x, int y,
                 CaromDirection direction, int distance)
{
  const CaromMove no_move = { .x = x, .y = y };

  g_return_val_if_fail (carom_maze_has_pixel (maze, x, y), no_move);
  g_return_val_if_fail (direction != CAROM_DIRECTION_NONE && direction <= CAROM_N_DIRECTIONS,
                        no_move);
  g_return_val_if_fail (distance >= 1 && distance <= CAROM_MAX_SPEED, no_move);

  return carom_rule_move (maze, table, x, y, direction, distance);
}
