/* Convex polygons cut from a surface's bounds. A figure's points may lie too far off for cairo, so
 * shapes are clipped before it sees them. */

#pragma once

#include "ui/paint/shapes.h"

/* Enough for a rectangle and four cuts. */
#define CAROM_MAX_CORNERS 12

typedef struct
{
  CaromPoint corners[CAROM_MAX_CORNERS];
  guint n_corners;
} CaromPolygon;

CaromPolygon carom_polygon_from_rect (CaromRect rect);

/* The part with this LOR @sign against the line from @a to @b. Empty if they are one point. */
CaromPolygon carom_polygon_cut (CaromPolygon polygon, CaromPoint a, CaromPoint b, int sign);

/* Returns the area. */
double carom_polygon_find_centre (const CaromPolygon *polygon, CaromPoint *centre);

/* Shortens a segment to @bounds, after extending it without end if @is_endless. FALSE if none is
 * left. */
gboolean carom_segment_clip (CaromPoint *a, CaromPoint *b, gboolean is_endless, CaromRect bounds);
