/* The maze and its balls on a canvas, where the user selects, draws and tries balls. */

#pragma once

#include "ui/bounce/toolbox.h"
#include "ui/common/panel.h"
#include "ui/paint/ball-painter.h"

typedef struct
{
  CaromBalls balls;
  const CaromCursor *ghosts; /* May be NULL. */
  CaromFateMap map;          /* Without fates while it is hidden. */
  CaromTool tool;
  CaromBrush brush;
} CaromMazePicture;

#define CAROM_TYPE_MAZE_VIEW (carom_maze_view_get_type ())
G_DECLARE_FINAL_TYPE (CaromMazeView, carom_maze_view, CAROM, MAZE_VIEW, CaromPanel)

CaromCanvas *carom_maze_view_get_canvas (CaromMazeView *self);

/* All that @picture points to must stay valid until the next call. */
void carom_maze_view_show (CaromMazeView *self, const CaromMazePicture *picture);
const CaromMazePicture *carom_maze_view_get_picture (CaromMazeView *self);

CaromArtwork *carom_maze_view_export (CaromMazeView *self);
