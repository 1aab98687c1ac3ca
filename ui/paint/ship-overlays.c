#include "core/flight/sums.h"
#include "ui/paint/flight-overlays.h"

#include <glib/gi18n-lib.h>

/* In the screen's pixels. */
#define ARC_RADIUS 17
#define MAX_STEP_LENGTH 70

/* A step is too short to see, so an arrow shows this many frames of it, or fewer if it is fast. */
#define STEP_FRAMES 32
#define VELOCITY_FRAMES 8

/* One frame's thrust is shorter still beside the velocity, so the sum is of this many. */
#define THRUST_FRAMES 32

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

static CaromPair
get_middle (CaromPair a, CaromPair b)
{
  return (CaromPair){ (a.x + b.x) / 2, (a.y + b.y) / 2 };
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

  carom_flight_trace_line (painting, carom_pair_along (ship, (CaromPair){ 1, 0 }, ARC_RADIUS - 4),
                           carom_pair_along (ship, (CaromPair){ 1, 0 }, ARC_RADIUS + 4));
  carom_flight_trace_line (
      painting, carom_pair_along (ship, painting->view->ship.nose, CAROM_SPRITE_RADIUS + 1),
      carom_pair_along (ship, painting->view->ship.nose, ARC_RADIUS + 4));
  cairo_new_sub_path (painting->pen->cr);
  cairo_arc (painting->pen->cr, centre.x, centre.y, ARC_RADIUS * painting->viewport->scale, 0,
             radians);
  carom_pen_stroke (painting->pen, color, 1.6 * painting->emphasis);
  carom_flight_note (
      painting,
      carom_pair_along (ship, (CaromPair){ cos (radians / 2), sin (radians / 2) }, ARC_RADIUS),
      ship, color, "<b>%d°</b>", painting->view->ship.heading);
}

static void
paint_legs (const CaromFlightPainting *painting)
{
  const CaromPalette *palette = painting->pen->palette;
  const CaromPair ship = get_position (painting);
  const CaromPair step = painting->view->ship.step;
  const CaromPair end =
      carom_pair_along (ship, step, fmin (STEP_FRAMES, MAX_STEP_LENGTH / hypot (step.x, step.y)));
  const CaromPair corner = { end.x, ship.y };
  g_autofree char *dx = carom_format_pixels (step.x);
  g_autofree char *dy = carom_format_pixels (step.y);

  carom_flight_trace_line (painting, ship, corner);
  carom_pen_stroke_dashed (painting->pen, palette->probes[1], 2.2 * painting->emphasis);
  carom_flight_trace_line (painting, corner, end);
  carom_pen_stroke_dashed (painting->pen, palette->probes[2], 2.2 * painting->emphasis);
  paint_arrow (painting, ship, end, palette->ink);

  carom_flight_note (painting, get_middle (ship, corner), get_middle (ship, end),
                     palette->probes[1], _ ("cos leg %s"), dx);
  carom_flight_note (painting, get_middle (corner, end), get_middle (ship, end), palette->probes[2],
                     _ ("sin leg %s"), dy);
}

static void
paint_thrust (const CaromFlightPainting *painting)
{
  const CaromPalette *palette = painting->pen->palette;
  const CaromShipView *ship = &painting->view->ship;
  const CaromPair start = get_position (painting);
  const gboolean has_thrust = ship->thrust.x != 0 || ship->thrust.y != 0;
  const CaromPair drift = carom_pair_along (start, ship->old_velocity, VELOCITY_FRAMES);
  const CaromPair sum = carom_pair_along (drift, ship->thrust, THRUST_FRAMES * VELOCITY_FRAMES);

  if (ship->old_velocity.x != 0 || ship->old_velocity.y != 0)
    {
      paint_arrow (painting, start, drift, palette->probes[1]);
      carom_flight_note (painting, has_thrust ? get_middle (start, drift) : drift,
                         has_thrust ? sum : start, palette->probes[1], "%s", _ ("velocity"));
    }
  if (!has_thrust)
    return;

  paint_arrow (painting, start, sum, palette->ink);
  paint_arrow (painting, drift, sum, palette->probes[2]);
  carom_flight_note (painting, get_middle (drift, sum), start, palette->probes[2],
                     _ ("%d × thrust"), THRUST_FRAMES);
  carom_flight_note (painting, sum, start, palette->ink, "%s", _ ("sum"));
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

/* Lights the edge that the ship left by and the one that it came in at. */
static void
paint_wrap (const CaromFlightPainting *painting, const CaromAxisWrap *wrap,
            const CaromAxisWrap *other, gboolean is_across)
{
  const CaromColor color = painting->pen->palette->probes[3];
  g_autofree char *sum = carom_format_wrap (wrap, is_across ? "x" : "y");

  for (int edge = 0; edge <= wrap->size; edge += wrap->size)
    if (is_across)
      carom_flight_trace_line (painting, (CaromPair){ edge, other->after - ARC_RADIUS },
                               (CaromPair){ edge, other->after + ARC_RADIUS });
    else
      carom_flight_trace_line (painting, (CaromPair){ other->after - ARC_RADIUS, edge },
                               (CaromPair){ other->after + ARC_RADIUS, edge });
  carom_pen_stroke (painting->pen, color, 5 * painting->emphasis);

  /* Where it left, which is clear of the ship's own notes. */
  const CaromPair exit = is_across ? (CaromPair){ wrap->before, other->after }
                                   : (CaromPair){ other->after, wrap->before };

  carom_flight_note (painting, exit,
                     is_across ? (CaromPair){ wrap->before + wrap->step, exit.y }
                               : (CaromPair){ exit.x, wrap->before + wrap->step },
                     color, "<b>%s</b>", sum);
}

void
carom_overlay_wrap (const CaromFlightPainting *painting)
{
  const CaromWrapView *wrap = &painting->view->ship.wrap;

  if (wrap->frame == 0 || painting->view->frame - wrap->frame >= CAROM_NOTE_FRAMES)
    return;

  if (wrap->x.has_wrapped)
    paint_wrap (painting, &wrap->x, &wrap->y, TRUE);
  if (wrap->y.has_wrapped)
    paint_wrap (painting, &wrap->y, &wrap->x, FALSE);
}
