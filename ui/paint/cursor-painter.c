#include "ui/paint/cursor-painter.h"

#include "core/bounce/edit/raster.h"
#include "ui/paint/symbols.h"

#include <math.h>

#define HAIR 7
#define MARGIN 6

void
carom_paint_cursor (const CaromPen *pen, const CaromViewport *viewport, CaromPixel pixel, int size)
{
  const CaromPixel corner = carom_brush_get_corner (pixel, size);
  const CaromPoint origin =
      carom_viewport_to_surface (viewport, (CaromPoint){ corner.x, corner.y });
  const double side = size * viewport->scale;
  const CaromRect box = { origin.x, origin.y, side, side };

  carom_pen_trace_rect (pen, carom_rect_grow (box, 1), 0);
  for (CaromDirection way = 1; way <= CAROM_N_DIRECTIONS && side < 2 * HAIR; way += 2)
    {
      const CaromPoint unit = carom_direction_get_unit (way);
      const CaromPoint from = carom_point_along (carom_rect_get_centre (box), unit, side / 2 + 3);

      cairo_move_to (pen->cr, from.x, from.y);
      cairo_rel_line_to (pen->cr, unit.x * HAIR, unit.y * HAIR);
    }

  /* A rim of paper keeps it legible on a wall. */
  carom_pen_set_color (pen, pen->palette->paper, 1);
  cairo_set_line_width (pen->cr, 4);
  cairo_stroke_preserve (pen->cr);
  carom_pen_stroke (pen, pen->palette->accent, 2);
}

void
carom_paint_caption (const CaromPen *pen, const CaromViewport *viewport, CaromPixel pixel,
                     const char *text)
{
  const double size = round (14 * carom_viewport_get_emphasis (viewport));
  g_autofree char *markup = g_markup_escape_text (text, -1);
  CaromRect box = carom_rect_grow (carom_pen_measure (pen, markup, size), 4);

  box.width = fmin (box.width + 8, viewport->width - 2 * MARGIN);
  box.x = MARGIN;
  box.y = viewport->height - MARGIN - box.height;
  if (carom_rect_overlaps (
          box, carom_rect_around (carom_viewport_locate_pixel (viewport, pixel), 60, 60)))
    box.x = viewport->width - MARGIN - box.width;

  carom_pen_trace_rect (pen, box, 6);
  carom_pen_fill_and_outline (pen, pen->palette->paper, pen->palette->grid, 1, FALSE);
  carom_pen_write (pen, box, size, pen->palette->ink, markup);
}

void
carom_paint_corners (const CaromPen *pen, const CaromViewport *viewport, const GArray *corners)
{
  for (guint i = 0; i + 1 < corners->len; i++)
    {
      carom_pen_trace_circle (
          pen, carom_viewport_locate_pixel (viewport, g_array_index (corners, CaromPixel, i)),
          i == 0 ? 7 : 4);
      carom_pen_fill_and_outline (pen, pen->palette->paper, pen->palette->accent, 2, FALSE);
    }
}
