/* The maze and its balls on a canvas. Signal:
 *
 *   picked (guint ball)   the user clicked a ball */

#pragma once

#include "ui/common/canvas.h"
#include "ui/paint/ball-painter.h"

#define CAROM_TYPE_MAZE_VIEW (carom_maze_view_get_type ())
G_DECLARE_FINAL_TYPE (CaromMazeView, carom_maze_view, CAROM, MAZE_VIEW, AdwBin)

CaromCanvas *carom_maze_view_get_canvas (CaromMazeView *self);

/* All that @balls points to must stay valid until the next call. A new maze is fitted. */
void carom_maze_view_show (CaromMazeView *self, const CaromBalls *balls);
