/* The maze's pixels and their grid. */

#pragma once

#include "core/bounce/edit/fate-map.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

/* Keeps the maze as an image between paintings. Start with it zeroed. */
typedef struct
{
  CaromMaze *maze;
  const CaromPalette *palette;
  CaromFateMap map;
  cairo_surface_t *image;
  cairo_surface_t *reduced; /* While zoomed out, with a pixel for each block of the image. */
  gboolean *is_reduced;     /* Which of its rows are up to date. */
  int block;
} CaromMazePainter;

void carom_maze_painter_clear (CaromMazePainter *painter);
/* If @map has fates, they colour the free pixels; they must be for a maze of this size. */
void carom_maze_painter_paint (CaromMazePainter *painter, const CaromPen *pen,
                               const CaromViewport *viewport, CaromMaze *maze, CaromFateMap map);

/* Paints nothing until the pixels are large enough to be told apart. */
void carom_paint_grid (const CaromPen *pen, const CaromViewport *viewport, const CaromMaze *maze);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromMazePainter, carom_maze_painter_clear)
