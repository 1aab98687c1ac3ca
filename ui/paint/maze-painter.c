#include "ui/paint/maze-painter.h"

#include <math.h>

#define MIN_GRID_SCALE 8

void
carom_maze_painter_clear (CaromMazePainter *painter)
{
  g_clear_pointer (&painter->maze, carom_maze_unref);
  g_clear_pointer (&painter->image, cairo_surface_destroy);
}

static cairo_surface_t *
create_image (const CaromMaze *maze, const CaromPalette *palette)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, maze->width, maze->height);
  guint8 *row = cairo_image_surface_get_data (image);

  for (int y = 0; y < maze->height; y++, row += cairo_image_surface_get_stride (image))
    for (int x = 0; x < maze->width; x++)
      ((guint32 *) row)[x] =
          0xff000000 | (carom_maze_peek (maze, x, y) ? palette->wall : palette->floor);
  cairo_surface_mark_dirty (image);
  return image;
}

void
carom_maze_painter_paint (CaromMazePainter *painter, const CaromPen *pen,
                          const CaromViewport *viewport, CaromMaze *maze)
{
  const CaromPoint origin = carom_viewport_to_surface (viewport, (CaromPoint){ 0, 0 });
  cairo_t *cr = pen->cr;

  if (painter->maze != maze || painter->palette != pen->palette)
    {
      carom_maze_painter_clear (painter);
      *painter = (CaromMazePainter){ carom_maze_ref (maze), pen->palette,
                                     create_image (maze, pen->palette) };
    }

  carom_pen_set_color (pen, pen->palette->backdrop, 1);
  cairo_paint (cr);

  cairo_save (cr);
  cairo_rectangle (cr, origin.x, origin.y, round (maze->width * viewport->scale),
                   round (maze->height * viewport->scale));
  cairo_translate (cr, origin.x, origin.y);
  cairo_scale (cr, viewport->scale, viewport->scale);
  cairo_set_source_surface (cr, painter->image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  /* Shrinking by nearest neighbour would lose thin walls. */
  cairo_pattern_set_filter (cairo_get_source (cr),
                            viewport->scale < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
carom_paint_grid (const CaromPen *pen, const CaromViewport *viewport, const CaromMaze *maze)
{
  if (viewport->scale < MIN_GRID_SCALE)
    return;

  const CaromPoint origin = carom_viewport_to_surface (viewport, (CaromPoint){ 0, 0 });
  const CaromPoint first = carom_viewport_to_world (viewport, (CaromPoint){ 0, 0 });
  const CaromPoint last =
      carom_viewport_to_world (viewport, (CaromPoint){ viewport->width, viewport->height });

  for (int x = MAX ((int) first.x, 0); x <= MIN ((int) last.x, maze->width); x++)
    cairo_rectangle (pen->cr, round (origin.x + x * viewport->scale), origin.y, 1,
                     round (maze->height * viewport->scale));
  for (int y = MAX ((int) first.y, 0); y <= MIN ((int) last.y, maze->height); y++)
    cairo_rectangle (pen->cr, origin.x, round (origin.y + y * viewport->scale),
                     round (maze->width * viewport->scale), 1);
  carom_pen_fill (pen, pen->palette->grid, 0.3);
}
