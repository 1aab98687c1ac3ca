#include "ui/paint/floor-painter.h"

#include <math.h>

void
carom_paint_floor (const CaromPen *pen, CaromRect screen, double pitch, double line_alpha)
{
  const long n_columns = lround (screen.width / pitch);
  const long n_rows = lround (screen.height / pitch);

  carom_pen_set_color (pen, pen->palette->backdrop, 1);
  cairo_paint (pen->cr);
  carom_pen_trace_rect (pen, screen, 0);
  carom_pen_fill (pen, pen->palette->floor, 1);

  for (int i = 0; i <= n_columns; i++)
    carom_pen_trace_rect (
        pen, (CaromRect){ screen.x + round (i * pitch), screen.y, 1, screen.height }, 0);
  for (int i = 0; i <= n_rows; i++)
    carom_pen_trace_rect (
        pen, (CaromRect){ screen.x, screen.y + round (i * pitch), screen.width, 1 }, 0);
  carom_pen_fill (pen, pen->palette->grid, line_alpha);
}
