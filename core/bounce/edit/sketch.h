/* A shape that the user is drawing. The scene knows nothing of it until it is finished. */

#pragma once

#include "core/bounce/edit/raster.h"

#define CAROM_MAX_BRUSH_SIZE 64

typedef enum
{
  CAROM_SHAPE_FREEHAND,
  CAROM_SHAPE_LINE,
  CAROM_SHAPE_RECTANGLE,
  CAROM_SHAPE_POLYGON,
  CAROM_SHAPE_FLOOD,
} CaromShape;

typedef struct
{
  int size;
  gboolean erases;
  gboolean snaps; /* Lines and polygons, to 45 degrees. */
  gboolean fills; /* Rectangles. */
} CaromBrush;

typedef struct _CaromSketch CaromSketch;

CaromSketch *carom_sketch_new (CaromMaze *maze, CaromShape shape, CaromBrush brush,
                               CaromPixel start);
void carom_sketch_free (CaromSketch *sketch);

/* Moves the loose end. */
void carom_sketch_move (CaromSketch *sketch, CaromPixel pixel);

/* Fixes a polygon's loose end as a corner, and starts another from it. */
void carom_sketch_add_corner (CaromSketch *sketch);

/* Drops a polygon's loose end, which leaves its fixed corners. */
void carom_sketch_close (CaromSketch *sketch);

/* The CaromPixel corners so far; the last is the loose end. */
const GArray *carom_sketch_get_corners (const CaromSketch *sketch);

/* The maze with the shape so far. Each change makes a new one. */
CaromMaze *carom_sketch_get_maze (const CaromSketch *sketch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromSketch, carom_sketch_free)
