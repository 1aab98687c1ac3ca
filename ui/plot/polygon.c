#include "ui/plot/polygon.h"

CaromPolygon
carom_polygon_from_rect (CaromRect rect)
{
  const double right = rect.x + rect.width;
  const double bottom = rect.y + rect.height;

  return (CaromPolygon){
    { { rect.x, rect.y }, { right, rect.y }, { right, bottom }, { rect.x, bottom } }, 4
  };
}

static void
add_corner (CaromPolygon *polygon, CaromPoint corner)
{
  if (polygon->n_corners < CAROM_MAX_CORNERS)
    polygon->corners[polygon->n_corners++] = corner;
}

CaromPolygon
carom_polygon_cut (CaromPolygon polygon, CaromPoint a, CaromPoint b, int sign)
{
  const CaromPoint unit = carom_point_get_unit (a, b);
  CaromPolygon part = { 0 };

  for (guint i = 0; i < polygon.n_corners && (unit.x != 0 || unit.y != 0); i++)
    {
      const CaromPoint p = polygon.corners[i];
      const CaromPoint q = polygon.corners[(i + 1) % polygon.n_corners];
      const double p_depth = sign * (unit.y * (p.x - a.x) - unit.x * (p.y - a.y));
      const double q_depth = sign * (unit.y * (q.x - a.x) - unit.x * (q.y - a.y));

      if (p_depth >= 0)
        add_corner (&part, p);
      if ((p_depth >= 0) != (q_depth >= 0))
        add_corner (&part, carom_point_between (p, q, p_depth / (p_depth - q_depth)));
    }
  return part;
}

double
carom_polygon_find_centre (const CaromPolygon *polygon, CaromPoint *centre)
{
  CaromPoint sum = { 0, 0 };
  double twice_area = 0;

  for (guint i = 0; i < polygon->n_corners; i++)
    {
      const CaromPoint p = polygon->corners[i];
      const CaromPoint q = polygon->corners[(i + 1) % polygon->n_corners];
      const double cross = p.x * q.y - q.x * p.y;

      twice_area += cross;
      sum = carom_point_along (sum, (CaromPoint){ p.x + q.x, p.y + q.y }, cross);
    }

  *centre =
      carom_point_along ((CaromPoint){ 0, 0 }, sum, twice_area != 0 ? 1 / (3 * twice_area) : 0);
  return fabs (twice_area) / 2;
}

/* Narrows a span of distances along a line to those at which one coordinate is in range. */
static void
narrow (double span[2], double start, double rate, double low, double high)
{
  if (rate == 0)
    {
      if (start < low || start > high)
        span[1] = -G_MAXDOUBLE;
      return;
    }

  span[0] = fmax (span[0], fmin ((low - start) / rate, (high - start) / rate));
  span[1] = fmin (span[1], fmax ((low - start) / rate, (high - start) / rate));
}

gboolean
carom_segment_clip (CaromPoint *a, CaromPoint *b, gboolean is_endless, CaromRect bounds)
{
  const CaromPoint unit = carom_point_get_unit (*a, *b);
  const CaromPoint centre = carom_rect_get_centre (bounds);
  /* Distances are measured from the nearer end, where they are the more precise. */
  const gboolean is_from_a =
      carom_point_get_distance (*a, centre) <= carom_point_get_distance (*b, centre);
  const CaromPoint start = is_from_a ? *a : *b;
  const double length = carom_point_get_distance (*a, *b);
  double span[2] = { is_from_a ? 0 : -length, is_from_a ? length : 0 };

  if (is_endless)
    {
      span[0] = -G_MAXDOUBLE;
      span[1] = G_MAXDOUBLE;
    }
  narrow (span, start.x, unit.x, bounds.x, bounds.x + bounds.width);
  narrow (span, start.y, unit.y, bounds.y, bounds.y + bounds.height);
  if (length == 0 || span[0] >= span[1])
    return FALSE;

  *a = carom_rect_clamp (bounds, carom_point_along (start, unit, span[0]));
  *b = carom_rect_clamp (bounds, carom_point_along (start, unit, span[1]));
  return TRUE;
}
