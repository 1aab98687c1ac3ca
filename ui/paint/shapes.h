/* Points and rectangles on a drawing surface. */

#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  double x, y;
} CaromPoint;

typedef struct
{
  double x, y, width, height;
} CaromRect;

static inline CaromPoint
carom_point_along (CaromPoint from, CaromPoint vector, double times)
{
  return (CaromPoint){ from.x + vector.x * times, from.y + vector.y * times };
}

static inline double
carom_point_get_distance (CaromPoint a, CaromPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static inline CaromPoint
carom_point_between (CaromPoint a, CaromPoint b, double share)
{
  return carom_point_along (a, (CaromPoint){ b.x - a.x, b.y - a.y }, share);
}

/* A vector of length 1 from @a towards @b, or of none if they are one point. */
static inline CaromPoint
carom_point_get_unit (CaromPoint a, CaromPoint b)
{
  const double length = carom_point_get_distance (a, b);

  return length > 0 ? (CaromPoint){ (b.x - a.x) / length, (b.y - a.y) / length }
                    : (CaromPoint){ 0, 0 };
}

static inline CaromPoint
carom_rect_clamp (CaromRect rect, CaromPoint point)
{
  return (CaromPoint){ CLAMP (point.x, rect.x, rect.x + rect.width),
                       CLAMP (point.y, rect.y, rect.y + rect.height) };
}

static inline CaromRect
carom_rect_around (CaromPoint centre, double width, double height)
{
  return (CaromRect){ centre.x - width / 2, centre.y - height / 2, width, height };
}

static inline CaromPoint
carom_rect_get_centre (CaromRect rect)
{
  return (CaromPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static inline CaromRect
carom_rect_grow (CaromRect rect, double margin)
{
  return (CaromRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                      rect.height + 2 * margin };
}

static inline gboolean
carom_rect_overlaps (CaromRect a, CaromRect b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
