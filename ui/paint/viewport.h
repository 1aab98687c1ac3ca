/* The pan and zoom that take a maze's or a figure's coordinates to those of a drawing surface. */

#pragma once

#include "core/bounce/direction-private.h"
#include "ui/paint/shapes.h"

typedef struct
{
  double width, height; /* Of the surface. */
  CaromPoint centre;    /* The world point in the middle of it. */
  double scale;         /* Surface pixels to a world unit. */
  gboolean is_endless; /* The world has no pixels and no edge; its rectangle is only what to fit. */
  double least_text;   /* As a pen's. Marks and lines grow with it. */
  double text_scale;   /* The desktop's, which they also grow with. 0 is as 1. */
} CaromViewport;

static inline CaromPixel
carom_point_to_pixel (CaromPoint point)
{
  return (CaromPixel){ (int) floor (point.x), (int) floor (point.y) };
}

static inline CaromPoint
carom_pixel_get_middle (CaromPixel pixel)
{
  return (CaromPoint){ pixel.x + 0.5, pixel.y + 0.5 };
}

CaromPoint carom_viewport_to_surface (const CaromViewport *viewport, CaromPoint world);
CaromPoint carom_viewport_to_world (const CaromViewport *viewport, CaromPoint surface);
CaromRect carom_viewport_get_bounds (const CaromViewport *viewport);

/* The middle of a world pixel, on the surface. */
CaromPoint carom_viewport_locate_pixel (const CaromViewport *viewport, CaromPixel pixel);

/* Shows all of @world. */
void carom_viewport_fit (CaromViewport *viewport, CaromRect world);

/* Zooms within limits, keeping still what is at the surface point @pivot. */
void carom_viewport_zoom (CaromViewport *viewport, double factor, CaromPoint pivot,
                          CaromRect world);

/* Centres on the point of @world that is nearest to @centre, so that the world cannot get lost. */
void carom_viewport_look_at (CaromViewport *viewport, CaromPoint centre, CaromRect world);

/* How much larger than usual to draw marks and text: a larger surface is seen from further off. */
double carom_viewport_get_emphasis (const CaromViewport *viewport);
