#include "core/flight/shown.h"
#include "ui/paint/flight-overlays.h"

#include <glib/gi18n-lib.h>

/* In the screen's pixels. */
#define ARC_RADIUS 17
#define MAX_STEP_LENGTH 70

/* A step is too short to see, so an arrow shows this many frames of it, or fewer if it is fast. */
#define STEP_FRAMES 32
#define VELOCITY_FRAMES 24

/* One frame's thrust is shorter still beside the velocity, so the sum is of this many. */
#define THRUST_FRAMES 16

/* A triangle of arrows that is thinner than this cannot be told from a line. */
#define LEAST_THICKNESS 3

/* A wrap is over in a frame, so its note stays for this many. */
#define WRAP_FRAMES 75

static CaromPair
get_position (const CaromFlightPainting *painting)
{
  return painting->view->sprites[CAROM_SHIP_ACTOR].position;
}

static void
paint_arrow (const CaromFlightPainting *painting, CaromPair from, CaromPair to, CaromColor color)
{
  carom_pen_trace_arrow (painting->pen, carom_viewport_locate_pair (painting->viewport, from),
                         carom_viewport_locate_pair (painting->viewport, to),
                         2.6 * painting->emphasis);
  carom_pen_fill (painting->pen, color, 1);
}

void
carom_overlay_trail (const CaromFlightPainting *painting)
{
  const CaromShipView *ship = &painting->view->ship;
  const CaromPen *pen = painting->pen;

  for (guint i = 1; i < ship->n_trail_points; i++)
    if (!ship->trail[i].has_wrapped)
      {
        const double youth = 1 - (double) (ship->n_trail_points - i) / CAROM_FLIGHT_TRAIL_LENGTH;

        carom_flight_trace_line (painting, ship->trail[i - 1].position, ship->trail[i].position);
        carom_pen_stroke (pen,
                          carom_color_mix (pen->palette->floor, pen->palette->accent, 0.6 * youth),
                          3 * painting->emphasis);
      }
}

void
carom_overlay_heading (const CaromFlightPainting *painting)
{
  const CaromPair ship = get_position (painting);
  const CaromPoint centre = carom_viewport_locate_pair (painting->viewport, ship);
  const double radians = painting->view->ship.heading * G_PI / 180;
  const CaromColor color = painting->pen->palette->warning;
  const CaromPair halfway =
      carom_pair_along (ship, (CaromPair){ cos (radians / 2), sin (radians / 2) }, ARC_RADIUS);

  carom_flight_trace_line (painting, carom_pair_along (ship, (CaromPair){ 1, 0 }, ARC_RADIUS - 4),
                           carom_pair_along (ship, (CaromPair){ 1, 0 }, ARC_RADIUS + 4));
  carom_flight_trace_line (
      painting, carom_pair_along (ship, painting->view->ship.nose, CAROM_SPRITE_RADIUS + 1),
      carom_pair_along (ship, painting->view->ship.nose, ARC_RADIUS + 4));
  cairo_new_sub_path (painting->pen->cr);
  cairo_arc (painting->pen->cr, centre.x, centre.y, ARC_RADIUS * painting->viewport->scale, 0,
             radians);
  carom_pen_stroke (painting->pen, color, 1.6 * painting->emphasis);
  carom_flight_note (painting, (CaromFlightSubject){ halfway, halfway, ship }, color, "<b>%d°</b>",
                     painting->view->ship.heading);
}

/* A step along an axis has one leg, which is the arrow itself. */
static void
paint_legs (const CaromFlightPainting *painting)
{
  const CaromPalette *palette = painting->pen->palette;
  const CaromPair ship = get_position (painting);
  const CaromPair step = painting->view->ship.step;
  const CaromPair end =
      carom_pair_along (ship, step, fmin (STEP_FRAMES, MAX_STEP_LENGTH / hypot (step.x, step.y)));
  const CaromPair corner = { end.x, ship.y };
  const struct
  {
    const char *name;
    double length;
    CaromFlightSubject line;
    CaromColor color;
  } legs[] = {
    { "dx", step.x, { ship, corner, end }, palette->probes[1] },
    { "dy", step.y, { corner, end, ship }, palette->probes[2] },
  };
  CaromColor arrow_color = palette->ink;

  for (guint i = 0; i < G_N_ELEMENTS (legs); i++)
    {
      const CaromShown length = carom_show_double (legs[i].length);

      if (legs[i].length == 0)
        {
          arrow_color = legs[1 - i].color;
          continue;
        }
      carom_flight_trace_line (painting, legs[i].line.from, legs[i].line.to);
      carom_pen_stroke_dashed (painting->pen, legs[i].color, 2.2 * painting->emphasis);
      carom_flight_note (painting, legs[i].line, legs[i].color, "<b>%s %s %s</b>", legs[i].name,
                         carom_shown_get_relation (length), length.text);
    }
  paint_arrow (painting, ship, end, arrow_color);
  carom_flight_spare_line (painting, ship, end);
}

static void
paint_named_arrow (const CaromFlightPainting *painting, CaromFlightSubject line, CaromColor color,
                   const char *name)
{
  paint_arrow (painting, line.from, line.to, color);
  carom_flight_note (painting, line, color, "<b>%s</b>", name);
}

/* The least of a triangle's heights. */
static double
get_thickness (CaromPair a, CaromPair b, CaromPair c)
{
  const double longest = fmax (fmax (hypot (b.x - a.x, b.y - a.y), hypot (c.x - a.x, c.y - a.y)),
                               hypot (c.x - b.x, c.y - b.y));

  return longest > 0 ? fabs ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / longest : 0;
}

static void
paint_thrust (const CaromFlightPainting *painting)
{
  const CaromPalette *palette = painting->pen->palette;
  const CaromShipView *ship = &painting->view->ship;
  const CaromPair start = get_position (painting);
  const double speed = hypot (ship->old_velocity.x, ship->old_velocity.y);
  const double frames = fmin (VELOCITY_FRAMES, MAX_STEP_LENGTH / fmax (speed, 1));
  const CaromPair drift = carom_pair_along (start, ship->old_velocity, frames);
  const CaromPair sum = carom_pair_along (drift, ship->thrust, THRUST_FRAMES * frames);
  g_autofree char *thrust = g_strdup_printf (_ ("%d frames of thrust"), THRUST_FRAMES);

  if (speed > 0)
    paint_named_arrow (painting, (CaromFlightSubject){ start, drift, sum }, palette->probes[1],
                       _ ("velocity"));
  if (ship->thrust.x != 0 || ship->thrust.y != 0)
    paint_named_arrow (painting, (CaromFlightSubject){ drift, sum, start }, palette->probes[2],
                       thrust);
  if (get_thickness (start, drift, sum) >= LEAST_THICKNESS)
    paint_named_arrow (painting, (CaromFlightSubject){ start, sum, drift }, palette->ink,
                       _ ("sum"));
}

void
carom_overlay_vectors (const CaromFlightPainting *painting)
{
  const CaromPair step = painting->view->ship.step;

  if (painting->view->is_game)
    paint_thrust (painting);
  else if (step.x != 0 || step.y != 0)
    paint_legs (painting);
}

/* A stretch of the edge at @edge, about the place where the ship crossed it. */
static CaromFlightSubject
get_gate (double edge, double place, gboolean is_across)
{
  if (is_across)
    return (CaromFlightSubject){ { edge, place - ARC_RADIUS },
                                 { edge, place + ARC_RADIUS },
                                 { 2 * edge - CAROM_SCREEN_WIDTH / 2.0, place } };
  return (CaromFlightSubject){ { place - ARC_RADIUS, edge },
                               { place + ARC_RADIUS, edge },
                               { place, 2 * edge - CAROM_SCREEN_HEIGHT / 2.0 } };
}

/* Lights the edge that the ship left by and the one that it came in at. The sum is at the first,
 * which is clear of the ship's own notes. */
static void
paint_wrap (const CaromFlightPainting *painting, const CaromAxisWrap *wrap,
            const CaromAxisWrap *other, gboolean is_across)
{
  const CaromColor color = painting->pen->palette->probes[3];
  const CaromFlightSubject out =
      get_gate (wrap->step > 0 ? wrap->size : 0, other->after, is_across);
  const CaromFlightSubject in = get_gate (wrap->step > 0 ? 0 : wrap->size, other->after, is_across);

  carom_flight_trace_line (painting, out.from, out.to);
  carom_flight_trace_line (painting, in.from, in.to);
  carom_pen_stroke (painting->pen, color, 5 * painting->emphasis);
  carom_flight_note (painting, out, color, "<b>%s</b>", carom_show_wrap (wrap).text);
}

void
carom_overlay_wrap (const CaromFlightPainting *painting)
{
  const CaromWrapView *wrap = &painting->view->ship.wrap;

  if (wrap->frame == 0 || painting->view->frame - wrap->frame >= WRAP_FRAMES)
    return;

  if (wrap->x.has_wrapped)
    paint_wrap (painting, &wrap->x, &wrap->y, TRUE);
  if (wrap->y.has_wrapped)
    paint_wrap (painting, &wrap->y, &wrap->x, FALSE);
}
