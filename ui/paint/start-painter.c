#include "ui/paint/start-painter.h"

#include "ui/paint/symbols.h"

#include <math.h>

/* In a larger crowd only the selected start has a handle, and the rest are dots. */
#define MAX_HANDLES 40
#define DOT_RADIUS 3.0

static double
get_radius (const CaromViewport *viewport)
{
  return fmax (12 * carom_viewport_get_emphasis (viewport), 0.56 * viewport->scale);
}

static CaromStart
get_start (const CaromBounceSetup *setup, guint ball)
{
  CaromStart start = g_array_index (setup->starts, CaromStart, ball);

  start.direction = carom_direction_fit (start.direction, setup->ways);
  return start;
}

static gboolean
has_handle (const CaromBounceSetup *setup, guint ball, guint selected)
{
  return ball == selected || setup->starts->len <= MAX_HANDLES;
}

/* A point on the start's arrow, in radii from its body. */
static CaromPoint
locate (const CaromViewport *viewport, CaromStart start, double radii)
{
  return carom_point_along (
      carom_viewport_locate_pixel (viewport, (CaromPixel){ start.x, start.y }),
      carom_direction_get_unit (start.direction), radii * get_radius (viewport));
}

static CaromPoint
locate_knob (const CaromViewport *viewport, CaromStart start)
{
  return locate (viewport, start, 3.3);
}

static void
paint_handle (const CaromPen *pen, const CaromViewport *viewport, CaromStart start, guint ball,
              CaromColor color)
{
  const double radius = get_radius (viewport);
  const CaromPoint centre = locate (viewport, start, 0);

  carom_pen_trace_circle (pen, locate_knob (viewport, start), 0.85 * radius);
  carom_pen_fill_and_outline (pen, pen->palette->paper, color, radius / 10, FALSE);
  carom_pen_trace_arrow (pen, centre, locate (viewport, start, 3.9), radius / 3.6);
  carom_pen_fill_and_outline (pen, color, pen->palette->paper, radius / 16, FALSE);

  carom_pen_trace_circle (pen, centre, radius);
  carom_pen_fill_and_outline (pen, pen->palette->paper, color, radius / 5, FALSE);
  carom_pen_printf (pen, carom_rect_around (centre, 1.5 * radius, radius), round (1.2 * radius),
                    color, "<b>%u</b>", ball + 1);
}

void
carom_paint_starts (const CaromPen *pen, const CaromViewport *viewport,
                    const CaromBounceSetup *setup, guint selected, const CaromGrip *grip)
{
  const guint foremost = grip->ball != CAROM_NO_ACTOR ? grip->ball : selected;

  for (guint ball = 0; ball < setup->starts->len; ball++)
    if (!has_handle (setup, ball, foremost))
      {
        carom_pen_trace_circle (pen, locate (viewport, get_start (setup, ball), 0), DOT_RADIUS);
        carom_pen_fill_and_outline (pen, pen->palette->paper, pen->palette->ball, 1, FALSE);
      }
    else if (ball != foremost)
      paint_handle (pen, viewport, get_start (setup, ball), ball, pen->palette->ball);

  if (foremost != CAROM_NO_ACTOR)
    paint_handle (pen, viewport, foremost == grip->ball ? grip->start : get_start (setup, foremost),
                  foremost, pen->palette->accent);
}

CaromGrip
carom_starts_pick (const CaromBounceSetup *setup, const CaromViewport *viewport, guint selected,
                   CaromPoint point)
{
  CaromGrip best = { CAROM_NO_ACTOR };
  double best_distance = G_MAXDOUBLE;

  for (guint ball = 0; ball < setup->starts->len; ball++)
    {
      const CaromStart start = get_start (setup, ball);
      const gboolean is_large = has_handle (setup, ball, selected);
      const double to_body = carom_point_get_distance (point, locate (viewport, start, 0));
      const double to_knob =
          is_large ? carom_point_get_distance (point, locate_knob (viewport, start)) : G_MAXDOUBLE;
      const double distance = fmin (to_body, to_knob);

      /* Of two on one pixel, the selected is on top. */
      if (distance <= (is_large ? 1.2 * get_radius (viewport) : 2 * DOT_RADIUS) &&
          (distance < best_distance || (distance == best_distance && ball == selected)))
        {
          best = (CaromGrip){ ball, start, to_knob < to_body };
          best_distance = distance;
        }
    }

  return best;
}
