/* The fading line behind a ball. */

#pragma once

#include "core/bounce/state.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

typedef struct
{
  const CaromBall *ball;
  CaromPixel head; /* Where the ball is drawn. */
  int length;      /* In maze pixels. */
  int jump;        /* The maze pixels in one move. */
  double width;
  CaromColor color;
} CaromTrail;

void carom_paint_trail (const CaromPen *pen, const CaromViewport *viewport,
                        const CaromTrail *trail);

/* The length for each of @n_balls, short enough that the trails leave the maze in sight. */
int carom_trail_get_length (const CaromMaze *maze, guint n_balls);
