/* The maze's pixels and their grid. */

#pragma once

#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

/* Keeps the maze as an image between paintings. Start with it zeroed. */
typedef struct
{
  CaromMaze *maze;
  const CaromPalette *palette;
  cairo_surface_t *image;
} CaromMazePainter;

void carom_maze_painter_clear (CaromMazePainter *painter);
void carom_maze_painter_paint (CaromMazePainter *painter, const CaromPen *pen,
                               const CaromViewport *viewport, CaromMaze *maze);

/* Paints nothing until the pixels are large enough to be told apart. */
void carom_paint_grid (const CaromPen *pen, const CaromViewport *viewport, const CaromMaze *maze);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromMazePainter, carom_maze_painter_clear)
