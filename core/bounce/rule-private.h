/* The built-in bounce rule. It is inline because running is little else than calling it. */

#pragma once

#include "core/bounce/maze-private.h"
#include "core/bounce/rule.h"
#include "core/bounce/table-private.h"

#define CAROM_N_PROBES 4
#define CAROM_MASK_BURIED 15

/* Probe i, counted from 0, weighs 1 << i. */
static const CaromPixel carom_probe_offsets[CAROM_N_PROBES] = {
  { -1, 1 }, { -1, -1 }, { 1, -1 }, { 1, 1 }
};

static inline gboolean
carom_mask_has_probe (guint mask, guint probe)
{
  return (mask >> probe & 1) != 0;
}

static inline guint
carom_rule_probe (const CaromMaze *maze, int x, int y)
{
  guint mask = 0;

  for (guint i = 0; i < CAROM_N_PROBES; i++)
    mask |=
        (guint) carom_maze_peek (maze, x + carom_probe_offsets[i].x, y + carom_probe_offsets[i].y)
        << i;
  return mask;
}

/* Whether a jump from a free pixel lands on a wall, or passes over one or between two that
 * touch at a corner. */
static inline gboolean
carom_rule_tunnels (const CaromMaze *maze, int x, int y, CaromPixel step, int distance)
{
  if (carom_maze_peek (maze, x, y))
    return FALSE;

  for (int i = 0; i < distance; i++, x += step.x, y += step.y)
    {
      /* On a straight step one of this pair is the pixel being left, which is free. */
      const gboolean squeezed =
          carom_maze_peek (maze, x + step.x, y) && carom_maze_peek (maze, x, y + step.y);
      if (squeezed || carom_maze_peek (maze, x, y))
        return TRUE;
    }
  return carom_maze_peek (maze, x, y);
}

static inline CaromMove
carom_rule_move (const CaromMaze *maze, const CaromTable *table, int x, int y,
                 CaromDirection direction, int distance)
{
  const CaromPixel step = carom_direction_steps[direction];
  CaromMove move = {
    .x = x + step.x * distance,
    .y = y + step.y * distance,
    .from = direction,
    .to = direction,
  };

  if (G_UNLIKELY (!carom_maze_has_pixel (maze, move.x, move.y)))
    {
      move.to = CAROM_DIRECTION_NONE;
      move.event = CAROM_BOUNCE_EVENT_ESCAPED;
      return move;
    }

  /* Four ways have no Detect step: any set probe is a contact. */
  move.looked_up = table->ways == CAROM_EIGHT_WAYS ? carom_maze_peek (maze, move.x, move.y)
                                                   : carom_rule_probe (maze, move.x, move.y) != 0;
  if (G_LIKELY (!move.looked_up))
    {
      if (carom_rule_tunnels (maze, x, y, step, distance))
        move.event = CAROM_BOUNCE_EVENT_TUNNEL;
      return move;
    }

  move.mask = carom_rule_probe (maze, move.x, move.y);
  move.to = table->cells[move.mask][direction];
  if (move.to != CAROM_DIRECTION_NONE)
    move.event = CAROM_BOUNCE_EVENT_BOUNCE;
  else if (move.mask == CAROM_MASK_BURIED)
    move.event = CAROM_BOUNCE_EVENT_BURIED;
  else
    move.event = CAROM_BOUNCE_EVENT_NO_RULE;
  return move;
}

/* How many pixels, up to @limit, a ball can go with no wall or edge near enough to matter. The rule
 * would find nothing in the moves that stay within them, so a run need not ask it. */
static inline int
carom_rule_measure_clearance (const CaromMaze *maze, CaromWays ways, int x, int y,
                              CaromDirection direction, int limit)
{
  const CaromPixel step = carom_direction_steps[direction];
  const guint8 *pixel = &maze->pixels[carom_maze_index (maze, x, y)];
  const int row = carom_maze_index (maze, 0, 1) - carom_maze_index (maze, 0, 0);
  const int down = step.y * row;
  int clearance = 0;

  if (step.x != 0)
    limit = MIN (limit, step.x < 0 ? x : maze->width - 1 - x);
  if (step.y != 0)
    limit = MIN (limit, step.y < 0 ? y : maze->height - 1 - y);

  for (; clearance < limit; clearance++)
    {
      const int squeezed = pixel[step.x] & pixel[down];

      pixel += down + step.x;
      if (squeezed | *pixel)
        break;
      if (ways == CAROM_FOUR_WAYS &&
          pixel[-row - 1] | pixel[-row + 1] | pixel[row - 1] | pixel[row + 1])
        break;
    }
  return clearance;
}
