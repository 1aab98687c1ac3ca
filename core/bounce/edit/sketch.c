#include "core/bounce/edit/sketch.h"

#include "core/bounce/maze-private.h"

struct _CaromSketch
{
  CaromShape shape;
  CaromBrush brush;
  GArray *corners;
  CaromMaze *base;
  CaromMaze *draft;
};

/* The loose end is 0 from the end. */
static CaromPixel *
get_corner (const CaromSketch *sketch, guint from_end)
{
  return &g_array_index (sketch->corners, CaromPixel, sketch->corners->len - 1 - from_end);
}

static void
draw (const CaromSketch *sketch, CaromMaze *maze)
{
  const CaromPixel *corners = &g_array_index (sketch->corners, CaromPixel, 0);
  const gboolean wall = !sketch->brush.erases;

  if (sketch->shape == CAROM_SHAPE_FLOOD)
    carom_raster_flood (maze, corners[0]);
  else if (sketch->shape == CAROM_SHAPE_POLYGON)
    carom_raster_polygon (maze, corners, sketch->corners->len, wall);
  else if (sketch->shape != CAROM_SHAPE_RECTANGLE)
    carom_raster_line (maze, corners[0], corners[1], sketch->brush.size, wall);
  else if (sketch->brush.fills)
    carom_raster_box (maze, corners[0], corners[1], wall);
  else
    carom_raster_frame (maze, corners[0], corners[1], sketch->brush.size, wall);
}

static void
redraw (CaromSketch *sketch)
{
  CaromMaze *draft =
      carom_maze_copy (sketch->shape == CAROM_SHAPE_FREEHAND ? sketch->draft : sketch->base);

  draw (sketch, draft);
  carom_maze_unref (sketch->draft);
  sketch->draft = draft;
}

CaromSketch *
carom_sketch_new (CaromMaze *maze, CaromShape shape, CaromBrush brush, CaromPixel start)
{
  CaromSketch *sketch = g_new0 (CaromSketch, 1);

  *sketch = (CaromSketch){ shape, brush, g_array_new (FALSE, FALSE, sizeof (CaromPixel)),
                           carom_maze_ref (maze), carom_maze_ref (maze) };
  g_array_append_val (sketch->corners, start);
  carom_sketch_add_corner (sketch);
  redraw (sketch);
  return sketch;
}

void
carom_sketch_free (CaromSketch *sketch)
{
  g_array_unref (sketch->corners);
  carom_maze_unref (sketch->base);
  carom_maze_unref (sketch->draft);
  g_free (sketch);
}

void
carom_sketch_move (CaromSketch *sketch, CaromPixel pixel)
{
  CaromPixel *anchor = get_corner (sketch, 1);
  CaromPixel *end = get_corner (sketch, 0);

  if (sketch->brush.snaps &&
      (sketch->shape == CAROM_SHAPE_LINE || sketch->shape == CAROM_SHAPE_POLYGON))
    pixel = carom_snap_to_45_degrees (*anchor, pixel);
  if (sketch->shape == CAROM_SHAPE_FLOOD || (pixel.x == end->x && pixel.y == end->y))
    return;

  if (sketch->shape == CAROM_SHAPE_FREEHAND)
    *anchor = *end;
  *end = pixel;
  redraw (sketch);
}

void
carom_sketch_add_corner (CaromSketch *sketch)
{
  const CaromPixel end = *get_corner (sketch, 0);

  g_array_append_val (sketch->corners, end);
}

void
carom_sketch_close (CaromSketch *sketch)
{
  carom_sketch_move (sketch, *get_corner (sketch, 1));
}

const GArray *
carom_sketch_get_corners (const CaromSketch *sketch)
{
  return sketch->corners;
}

CaromMaze *
carom_sketch_get_maze (const CaromSketch *sketch)
{
  return sketch->draft;
}
