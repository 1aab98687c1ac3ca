#include "core/geometry/angles.h"
#include "ui/plot/plot.h"

#include <glib/gi18n-lib.h>

#define ARC_RADIUS 58
#define ANGLE_INK CAROM_INK_THIRD

enum
{
  O,
  P,
};

static void
draw_heading_arc (CaromPlot *plot, CaromHeading heading, gboolean has_radians)
{
  const CaromPoint o = plot->at[O];
  const CaromPoint middle =
      carom_plot_arc (plot, o, ARC_RADIUS * plot->emphasis, 0, heading.radians, ANGLE_INK);
  g_autofree char *degrees = carom_format_degrees (heading.degrees);
  g_autofree char *radians = carom_format_real (heading.radians);

  carom_plot_stroke (plot, o, carom_plot_go (plot, o, 0, 1.6 * ARC_RADIUS * plot->emphasis),
                     ANGLE_INK, CAROM_STROKE_THIN);
  if (has_radians)
    carom_plot_label (plot, middle, o, ANGLE_INK, _ ("%s\n%s rad"), degrees, radians);
  else
    carom_plot_label (plot, middle, o, ANGLE_INK, "%s", degrees);
}

/* Across and then along y, each labelled on its outer side. */
static void
draw_legs (CaromPlot *plot, CaromPoint to, const char *across, const char *along)
{
  const CaromPoint o = plot->at[O];
  const CaromPoint corner = { to.x, o.y };
  const CaromPoint inside = carom_point_between (o, to, 0.5);

  carom_plot_stroke (plot, o, corner, CAROM_INK_FIRST, CAROM_STROKE_DASHED);
  carom_plot_stroke (plot, corner, to, CAROM_INK_SECOND, CAROM_STROKE_DASHED);
  carom_plot_label (plot, carom_point_between (o, corner, 0.5), inside, CAROM_INK_FIRST, "%s",
                    across);
  carom_plot_label (plot, carom_point_between (corner, to, 0.5), inside, CAROM_INK_SECOND, "%s",
                    along);
}

static char *
describe_leg (const CaromPlot *plot, guint axis, mpq_srcptr length)
{
  g_autofree char *exact = carom_number_to_brief (length);
  g_autofree char *share = carom_format_leg_share (carom_plot_get_vertex (plot, O),
                                                   carom_plot_get_vertex (plot, P), axis);

  if (!carom_plot_has_reached (plot, 4))
    return g_strdup_printf ("d%c = %s", "xy"[axis], exact);
  return g_strdup_printf ("d%c = %s\n%s %s", "xy"[axis], exact, axis == 0 ? "cos" : "sin", share);
}

void
carom_draw_heading (CaromPlot *plot)
{
  const CaromVertex o = carom_plot_get_vertex (plot, O);
  const CaromVertex p = carom_plot_get_vertex (plot, P);
  const CaromHeading heading = carom_heading_find (o, p);
  g_auto (CaromLor) legs;

  carom_lor_init (&legs, o, p, p);
  if (!heading.is_defined)
    return;

  g_autofree char *across = describe_leg (plot, 0, legs.dx1);
  g_autofree char *along = describe_leg (plot, 1, legs.dy1);

  if (carom_plot_has_reached (plot, 4))
    carom_plot_circle (plot, plot->at[O], carom_point_get_distance (plot->at[O], plot->at[P]),
                       CAROM_INK_PLAIN);
  if (carom_plot_has_reached (plot, 1))
    draw_legs (plot, plot->at[P], across, along);
  if (carom_plot_has_reached (plot, 2))
    draw_heading_arc (plot, heading, carom_plot_has_reached (plot, 3));
  carom_plot_stroke (plot, plot->at[O], plot->at[P], CAROM_INK_PLAIN, CAROM_STROKE_ARROW);
}

static void
draw_turn (CaromPlot *plot, CaromHeading heading)
{
  const double degrees =
      fmod (carom_number_to_place (plot->picture->figure->values[CAROM_OFFSET_DEGREES]), 360);
  const double sweep = degrees * G_PI / 180;
  const CaromPoint o = plot->at[O];

  carom_plot_arc (plot, o, 1.45 * ARC_RADIUS * plot->emphasis, heading.radians, sweep,
                  CAROM_INK_SECOND);
  if (fmod (fabs (degrees), 180) == 90)
    {
      const double side = copysign (22 * plot->emphasis,
                                    mpq_sgn (plot->picture->figure->values[CAROM_OFFSET_RADIUS]));
      const CaromPoint ahead = carom_plot_go (plot, o, heading.radians, side);
      const CaromPoint corner = carom_plot_go (plot, ahead, heading.radians + sweep, side);

      carom_plot_stroke (plot, ahead, corner, CAROM_INK_SECOND, CAROM_STROKE_THIN);
      carom_plot_stroke (plot, corner, carom_plot_go (plot, o, heading.radians + sweep, side),
                         CAROM_INK_SECOND, CAROM_STROKE_THIN);
    }
  carom_plot_stroke (plot, o, plot->at[CAROM_OFFSET_ANGLE_HANDLE], CAROM_INK_FIRST,
                     CAROM_STROKE_ARROW);
}

static void
draw_offset_legs (CaromPlot *plot)
{
  const CaromPoint o = plot->at[O];
  const CaromPoint q = plot->at[CAROM_OFFSET_ANGLE_HANDLE];
  const CaromPoint corner = { q.x, o.y };
  const CaromPoint inside = carom_point_between (o, q, 0.5);

  if (carom_plot_has_reached (plot, 3) && fabs (q.x - o.x) > 1)
    {
      carom_plot_stroke (plot, o, corner, CAROM_INK_PLAIN, CAROM_STROKE_THIN);
      carom_plot_label (plot, carom_point_between (o, corner, 0.8), inside, CAROM_INK_PLAIN,
                        "r × cos");
    }
  if (carom_plot_has_reached (plot, 4) && fabs (q.y - o.y) > 1)
    {
      carom_plot_stroke (plot, corner, q, CAROM_INK_PLAIN, CAROM_STROKE_THIN);
      carom_plot_label (plot, carom_point_between (corner, q, 0.6),
                        (CaromPoint){ o.x, corner.y + 0.6 * (q.y - corner.y) }, CAROM_INK_PLAIN,
                        "r × sin");
    }
}

void
carom_draw_offset (CaromPlot *plot)
{
  const CaromHeading heading =
      carom_heading_find (carom_plot_get_vertex (plot, O), carom_plot_get_vertex (plot, P));
  const CaromPoint *at = plot->at;

  if (!heading.is_defined)
    return;

  carom_plot_circle (plot, at[O], carom_point_get_distance (at[O], at[CAROM_OFFSET_RADIUS_HANDLE]),
                     CAROM_INK_FIRST);
  carom_plot_stroke (plot, at[O], at[CAROM_OFFSET_RADIUS_HANDLE], CAROM_INK_FIRST,
                     CAROM_STROKE_BAND);
  carom_plot_stroke (plot, at[O], at[P], CAROM_INK_PLAIN, CAROM_STROKE_ARROW);
  if (carom_plot_has_reached (plot, 1))
    draw_heading_arc (plot, heading, FALSE);
  if (carom_plot_has_reached (plot, 2))
    draw_turn (plot, heading);
  draw_offset_legs (plot);
}
