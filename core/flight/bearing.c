#include "core/flight/bearing.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* How far ahead of the ship the point B may be: far enough to see in a figure. */
#define SHORTEST_NOSE 24
#define LONGEST_NOSE 48

/* Further than any two points of the screen are apart. */
#define FAR_OFF (CAROM_SCREEN_WIDTH + CAROM_SCREEN_HEIGHT)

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
carom_bearing_to_nose_figure (const CaromBearing *bearing)
{
  const CaromPair points[CAROM_MAX_VALUES / 2] = { bearing->ship, bearing->nose };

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
  return bearing->heading.cos * nose.x + bearing->heading.sin * nose.y > 0 ? _ ("straight ahead")
                                                                           : _ ("straight behind");
}

static CaromPair
round_pair (CaromPair pair)
{
  return (CaromPair){ round (pair.x), round (pair.y) };
}

static CaromPair
subtract (CaromPair a, CaromPair b)
{
  return (CaromPair){ a.x - b.x, a.y - b.y };
}

/* Exact for these numbers, which are whole or in 4096ths. */
static double
cross (CaromPair a, CaromPair b)
{
  return a.x * b.y - a.y * b.x;
}

static int
get_sign (double value)
{
  return (value > 0) - (value < 0);
}

/* The whole-pixel step that points most nearly along @nose, among those that have @sight on the
 * same side. */
static CaromPair
find_whole_nose (CaromPair nose, CaromPair sight)
{
  CaromPair best = { 0, 0 };
  double least_error = G_MAXDOUBLE;

  for (int length = SHORTEST_NOSE; length <= LONGEST_NOSE; length++)
    for (int down = 0; down <= 1; down++)
      for (int across = 0; across <= 1; across++)
        {
          const CaromPair step = { floor (length * nose.x) + across,
                                   floor (length * nose.y) + down };
          const double error = fabs (cross (step, nose)) / length;

          if (error < least_error &&
              get_sign (cross (step, sight)) == get_sign (cross (nose, sight)))
            {
              best = step;
              least_error = error;
            }
        }
  /* Only the sight itself can have it dead in line, unless the heading is a multiple of 45°. */
  if (least_error == G_MAXDOUBLE)
    return sight.x * nose.x + sight.y * nose.y > 0 ? sight : subtract (best, sight);
  return best;
}

guint
carom_bearing_choose_target (const CaromFlightView *view, guint selected)
{
  guint nearest = CAROM_NO_ACTOR;
  double least_distance = G_MAXDOUBLE;

  if (selected != CAROM_SHIP_ACTOR && view->sprites[selected].is_in_play)
    return selected;

  for (guint actor = CAROM_FIRST_ROCK; actor < view->n_sprites; actor++)
    {
      const CaromPair sight =
          subtract (view->sprites[actor].position, view->sprites[CAROM_SHIP_ACTOR].position);
      const double distance = hypot (sight.x, sight.y) +
                              (carom_sprite_is_in_sight (&view->sprites[actor]) ? 0 : FAR_OFF);

      if (view->sprites[actor].is_in_play && distance < least_distance)
        {
          nearest = actor;
          least_distance = distance;
        }
    }
  return nearest;
}

CaromBearing
carom_bearing_find (const CaromFlightView *view, guint actor)
{
  const CaromPair middle = { CAROM_SCREEN_WIDTH / 2.0, CAROM_SCREEN_HEIGHT / 2.0 };
  const CaromPair ship = round_pair (view->sprites[CAROM_SHIP_ACTOR].position);
  const CaromPair target =
      actor == CAROM_NO_ACTOR ? middle : round_pair (view->sprites[actor].position);
  const CaromPair step = find_whole_nose (view->ship.nose, subtract (target, ship));
  CaromBearing bearing = { ship, { ship.x + step.x, ship.y + step.y }, target };
  g_autoptr (CaromFigure) figure = carom_bearing_to_lor_figure (&bearing);
  const CaromVertex a = carom_figure_get_point (figure, 0);
  const CaromVertex p = carom_figure_get_point (figure, 2);

  bearing.heading = carom_heading_find (a, p);
  bearing.sign = carom_lor_find_sign (a, carom_figure_get_point (figure, 1), p);
  bearing.advice = advise (&bearing, view->ship.nose);
  return bearing;
}
