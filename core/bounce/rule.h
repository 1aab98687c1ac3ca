/* How a ball moves: it reads four probes around it, and at a wall looks up its new direction in a
 * table. */

#pragma once

#include "core/bounce/maze.h"
#include "core/bounce/table.h"

G_BEGIN_DECLS

typedef enum
{
  CAROM_BOUNCE_EVENT_NONE,
  CAROM_BOUNCE_EVENT_BOUNCE,  /* The table gave a new direction. */
  CAROM_BOUNCE_EVENT_TUNNEL,  /* The ball passed through or into a wall unseen, and goes on. */
  CAROM_BOUNCE_EVENT_NO_RULE, /* Fault: the table's cell is empty. */
  CAROM_BOUNCE_EVENT_BURIED,  /* Fault: the cell is empty and all four probes are on walls. */
  CAROM_BOUNCE_EVENT_ESCAPED, /* Fault: the move ended outside the maze. */
  CAROM_BOUNCE_EVENT_ERROR, /* Fault: a user's program failed. carom_move_ball() never gives it. */
} CaromBounceEvent;

/* All that happened in one move of one ball. */
typedef struct
{
  int x, y;            /* Where the move ended. */
  gboolean looked_up;  /* Whether the ball met a wall and consulted the table. */
  guint mask;          /* The row that it consulted, or 0. */
  CaromDirection from; /* Its direction before. */
  CaromDirection to;   /* Its direction after: none after a fault. */
  CaromBounceEvent event;
} CaromMove;

/* What the probes would read around a pixel of the maze: p1 (-1,+1) weighs 1, p2 (-1,-1) 2, p3
 * (+1,-1) 4 and p4 (+1,+1) 8. A probe outside the maze is clear. */
CAROM_PUBLIC guint carom_probe_mask (const CaromMaze *maze, int x, int y);

/* Moves a ball from a pixel of the maze, in one jump of 1 to 64 pixels along each axis of
 * @direction, and bounces it by the table. Changes nothing. */
CAROM_PUBLIC CaromMove carom_move_ball (const CaromMaze *maze, const CaromTable *table, int x,
                                        int y, CaromDirection direction, int distance);

G_END_DECLS
