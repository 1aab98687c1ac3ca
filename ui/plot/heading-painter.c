#include "ui/plot/heading-painter.h"

#include <glib/gi18n-lib.h>

enum
{
  O,
  P,
};

void
carom_plot_heading (CaromPlot *plot, CaromHeading heading, gboolean has_radians)
{
  const CaromPoint o = plot->at[O];
  const CaromPoint middle = carom_plot_arc (plot, o, CAROM_HEADING_ARC_RADIUS * plot->emphasis, 0,
                                            heading.radians, CAROM_ANGLE_INK);
  const CaromShown degrees = carom_show_degrees (heading.degrees);
  const CaromShown radians = carom_show_double (heading.radians);

  carom_plot_stroke (plot, o,
                     carom_plot_go (plot, o, 0, 1.6 * CAROM_HEADING_ARC_RADIUS * plot->emphasis),
                     CAROM_ANGLE_INK, CAROM_STROKE_THIN);
  if (has_radians)
    carom_plot_label (plot, middle, o, CAROM_ANGLE_INK, _ ("%s\n%s rad"), degrees.text,
                      radians.text);
  else
    carom_plot_label (plot, middle, o, CAROM_ANGLE_INK, "%s", degrees.text);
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
  const CaromShown exact = carom_shown_mark (carom_show_number (length));
  g_autofree char *share = carom_format_leg_share (carom_plot_get_vertex (plot, O),
                                                   carom_plot_get_vertex (plot, P), axis);

  if (!carom_plot_has_reached (plot, 4))
    return g_strdup_printf ("d%c = %s", "xy"[axis], exact.text);
  return g_strdup_printf ("d%c = %s\n%s %s", "xy"[axis], exact.text, axis == 0 ? "cos" : "sin",
                          share);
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

  if (carom_plot_has_reached (plot, 4))
    carom_plot_circle (plot, plot->at[O], carom_point_get_distance (plot->at[O], plot->at[P]),
                       CAROM_INK_PLAIN);
  if (carom_plot_has_reached (plot, 1))
    draw_legs (plot, plot->at[P], across, along);
  if (carom_plot_has_reached (plot, 2))
    carom_plot_heading (plot, heading, carom_plot_has_reached (plot, 3));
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
