#include "ui/paint/viewport.h"

#include <math.h>

#define MARGIN 10.0
#define USUAL_TEXT_SIZE 14
#define MAX_SCALE 96.0
#define MAX_ENDLESS_SCALE 1e110
/* From here up, a fitted scale is whole, so that all pixels are the same size. */
#define MIN_WHOLE_SCALE 8.0

/* Rounded, so that the edges of world pixels fall on the edges of the surface's. */
static CaromPoint
get_origin (const CaromViewport *viewport)
{
  return (CaromPoint){
    round (viewport->width / 2 - viewport->centre.x * viewport->scale),
    round (viewport->height / 2 - viewport->centre.y * viewport->scale),
  };
}

CaromPoint
carom_viewport_to_surface (const CaromViewport *viewport, CaromPoint world)
{
  return carom_point_along (get_origin (viewport), world, viewport->scale);
}

CaromPoint
carom_viewport_to_world (const CaromViewport *viewport, CaromPoint surface)
{
  const CaromPoint origin = get_origin (viewport);

  return (CaromPoint){ (surface.x - origin.x) / viewport->scale,
                       (surface.y - origin.y) / viewport->scale };
}

CaromPoint
carom_viewport_locate_pixel (const CaromViewport *viewport, CaromPixel pixel)
{
  return carom_viewport_to_surface (viewport, carom_pixel_get_middle (pixel));
}

CaromRect
carom_viewport_get_bounds (const CaromViewport *viewport)
{
  return (CaromRect){ 0, 0, viewport->width, viewport->height };
}

static double
get_fitting_scale (const CaromViewport *viewport, CaromRect world)
{
  const double scale = fmin (fmax (viewport->width - 2 * MARGIN, 1) / world.width,
                             fmax (viewport->height - 2 * MARGIN, 1) / world.height);

  return scale < MIN_WHOLE_SCALE || viewport->is_endless ? scale : fmin (floor (scale), MAX_SCALE);
}

void
carom_viewport_fit (CaromViewport *viewport, CaromRect world)
{
  viewport->scale = get_fitting_scale (viewport, world);
  viewport->centre = carom_rect_get_centre (world);
}

void
carom_viewport_zoom (CaromViewport *viewport, double factor, CaromPoint pivot, CaromRect world)
{
  const CaromPoint offset = { pivot.x - viewport->width / 2, pivot.y - viewport->height / 2 };
  const CaromPoint still = carom_point_along (viewport->centre, offset, 1 / viewport->scale);

  if (viewport->is_endless)
    viewport->scale = CLAMP (viewport->scale * factor, 1 / MAX_ENDLESS_SCALE, MAX_ENDLESS_SCALE);
  else
    viewport->scale =
        CLAMP (viewport->scale * factor, get_fitting_scale (viewport, world) / 2, MAX_SCALE);
  carom_viewport_look_at (viewport, carom_point_along (still, offset, -1 / viewport->scale), world);
}

void
carom_viewport_look_at (CaromViewport *viewport, CaromPoint centre, CaromRect world)
{
  viewport->centre = viewport->is_endless ? centre : carom_rect_clamp (world, centre);
}

double
carom_viewport_get_emphasis (const CaromViewport *viewport)
{
  return fmax (CLAMP (fmin (viewport->width / 720, viewport->height / 480), 1.0, 2.0) *
                   fmax (viewport->text_scale, 1),
               viewport->least_text / USUAL_TEXT_SIZE);
}
