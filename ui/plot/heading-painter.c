#include "ui/plot/heading-painter.h"

#include <glib/gi18n-lib.h>

#define ARC_RADIUS 58
#define LEAST_ARC_RADIUS 32
#define ARC_SHARE 0.45

enum
{
  O,
  P,
};

/* The steps of the working. */
enum
{
  STEP_LEGS = 1,
  STEP_ATAN2,
  STEP_HEADING,
  STEP_SHARES,
};

double
carom_plot_get_arc_radius (const CaromPlot *plot, CaromPoint rim)
{
  const double radius = ARC_SHARE * carom_point_get_distance (plot->at[O], rim);

  return CLAMP (radius, LEAST_ARC_RADIUS * plot->emphasis, ARC_RADIUS * plot->emphasis);
}

/* An arc from the x axis. @name may be empty. */
static void
draw_angle (CaromPlot *plot, double radius, double degrees, gboolean is_exact, CaromInk ink,
            const char *name)
{
  const CaromPoint o = plot->at[O];
  const CaromPoint middle = carom_plot_arc (plot, o, radius, 0, degrees * G_PI / 180, ink);

  carom_plot_stroke (plot, o, carom_plot_go (plot, o, 0, 1.6 * radius), CAROM_ANGLE_INK,
                     CAROM_STROKE_THIN);
  carom_plot_label (plot, middle, o, ink, "%s%s%s%s", name, *name != '\0' ? "\n" : "",
                    is_exact ? "" : "≈", carom_show_degrees (degrees).text);
}

void
carom_plot_heading (CaromPlot *plot, CaromHeading heading, double radius)
{
  draw_angle (plot, radius, heading.degrees, heading.is_exact, CAROM_ANGLE_INK, "");
}

/* A negative atan2 goes the other way round from the heading, and the two make a whole turn. */
static void
draw_angles (CaromPlot *plot, CaromHeading heading)
{
  const double radius = carom_plot_get_arc_radius (plot, plot->at[P]);

  if (!carom_heading_needs_a_turn (heading))
    {
      carom_plot_heading (plot, heading, radius);
      return;
    }

  if (carom_plot_has_reached (plot, STEP_HEADING))
    draw_angle (plot, radius, heading.degrees, heading.is_exact, CAROM_ANGLE_INK, _ ("heading"));
  draw_angle (plot, radius, heading.atan2_degrees, heading.is_exact, CAROM_NEGATIVE_ANGLE_INK,
              "atan2");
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
  g_autofree char *leg = carom_describe_value (axis == 0 ? "dx" : "dy", length, "");
  g_autofree char *share = carom_format_leg_share (carom_plot_get_vertex (plot, O),
                                                   carom_plot_get_vertex (plot, P), axis);

  if (!carom_plot_has_reached (plot, STEP_SHARES))
    return g_steal_pointer (&leg);
  return g_strdup_printf ("%s\n%s %s", leg, axis == 0 ? "cos" : "sin", share);
}

static void
draw (CaromPlot *plot)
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

  if (carom_plot_has_reached (plot, STEP_SHARES))
    carom_plot_circle (plot, plot->at[O], carom_point_get_distance (plot->at[O], plot->at[P]),
                       CAROM_INK_PLAIN);
  if (carom_plot_has_reached (plot, STEP_LEGS))
    draw_legs (plot, plot->at[P], across, along);
  if (carom_plot_has_reached (plot, STEP_ATAN2))
    draw_angles (plot, heading);
  carom_plot_stroke (plot, plot->at[O], plot->at[P], CAROM_INK_PLAIN, CAROM_STROKE_ARROW);
}

/* For most of the circle through P. */
static void
widen (CaromBounds *bounds, const CaromFigure *figure)
{
  const CaromSpot o = carom_handle_locate (figure, O);
  const CaromSpot p = carom_handle_locate (figure, P);

  carom_bounds_include_circle (bounds, o, 0.8 * hypot (p.x - o.x, p.y - o.y));
}

const CaromFigurePainter carom_figure_painter_heading = {
  .draw = draw,
  .widen = widen,
};
