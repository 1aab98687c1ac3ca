#include "core/flight/bearing.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* How far ahead of the ship the point B is: far enough to see in a figure. */
#define NOSE_LENGTH 32

static CaromFigure *
make_figure (CaromFigureKind kind, const CaromPair *points)
{
  CaromFigure *figure = carom_figure_new (kind);

  for (gsize i = 0; i < carom_figure_get_n_points (figure); i++)
    {
      mpq_set_d (figure->values[2 * i], points[i].x);
      mpq_set_d (figure->values[2 * i + 1], points[i].y);
    }
  return figure;
}

CaromFigure *
carom_bearing_to_heading_figure (const CaromBearing *bearing)
{
  const CaromPair points[CAROM_MAX_VALUES / 2] = { bearing->ship, bearing->target };

  return make_figure (CAROM_FIGURE_HEADING, points);
}

CaromFigure *
carom_bearing_to_lor_figure (const CaromBearing *bearing)
{
  const CaromPair points[CAROM_MAX_VALUES / 2] = { bearing->ship, bearing->nose, bearing->target };

  return make_figure (CAROM_FIGURE_LOR, points);
}

static const char *
advise (const CaromBearing *bearing, CaromPair nose)
{
  if (!bearing->heading.is_defined)
    return _ ("on the spot");
  if (bearing->sign != 0)
    return bearing->sign > 0 ? _ ("turn left") : _ ("turn right");
  return bearing->heading.cos * nose.x + bearing->heading.sin * nose.y > 0 ? _ ("dead ahead")
                                                                           : _ ("dead astern");
}

static CaromPair
go_along (CaromPair from, CaromPair way, double times)
{
  return (CaromPair){ from.x + times * way.x, from.y + times * way.y };
}

static int
find_sign (const CaromBearing *bearing)
{
  g_autoptr (CaromFigure) figure = carom_bearing_to_lor_figure (bearing);

  return carom_lor_find_sign (carom_figure_get_point (figure, 0),
                              carom_figure_get_point (figure, 1),
                              carom_figure_get_point (figure, 2));
}

static CaromPair
round_to_quarters (CaromPair pair)
{
  return (CaromPair){ round (4 * pair.x) / 4, round (4 * pair.y) / 4 };
}

/* A class cannot read 4096ths, so they stay only where they decide the sign. */
static CaromBearing
simplify (CaromBearing exact)
{
  const CaromBearing simple = { round_to_quarters (exact.ship), round_to_quarters (exact.nose),
                                round_to_quarters (exact.target) };
  const int sign = find_sign (&exact);

  return sign != 0 && find_sign (&simple) == sign ? simple : exact;
}

CaromBearing
carom_bearing_find (const CaromFlightView *view, guint actor)
{
  const CaromPair ship = view->sprites[CAROM_SHIP_ACTOR].position;
  CaromBearing bearing = simplify ((CaromBearing){
      .ship = ship,
      .nose = go_along (ship, view->ship.nose, NOSE_LENGTH),
      .target = actor == CAROM_SHIP_ACTOR ? go_along (ship, view->ship.step, NOSE_LENGTH)
                                          : view->sprites[actor].position,
  });
  g_autoptr (CaromFigure) figure = carom_bearing_to_lor_figure (&bearing);
  const CaromVertex a = carom_figure_get_point (figure, 0);
  const CaromVertex p = carom_figure_get_point (figure, 2);

  bearing.heading = carom_heading_find (a, p);
  bearing.sign = carom_lor_find_sign (a, carom_figure_get_point (figure, 1), p);
  bearing.advice = advise (&bearing, view->ship.nose);
  return bearing;
}
