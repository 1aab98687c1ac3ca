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
  STEP_DISTANCE,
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
  carom_plot_label (
      plot, middle, o, ink, "%s%s%s", name, *name != '\0' ? "\n" : "",
      carom_shown_mark (carom_show_angle (degrees, is_exact, plot->picture->style.angle_unit))
          .text);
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

void
carom_plot_heading_legs (CaromPlot *plot)
{
  const CaromPoint *at = plot->at;
  const CaromPoint corner = { at[P].x, at[O].y };
  const CaromVertex p = carom_plot_get_vertex (plot, P);
  g_auto (CaromLor) legs;

  carom_lor_init (&legs, carom_plot_get_vertex (plot, O), p, p);
  carom_plot_leg (plot, at[O], corner, at[P], CAROM_INK_FIRST, "dx", legs.dx1);
  carom_plot_leg (plot, corner, at[P], at[O], CAROM_INK_SECOND, "dy", legs.dy1);
}

void
carom_plot_distance (CaromPlot *plot)
{
  const CaromPoint *at = plot->at;
  const CaromShown distance =
      carom_legs_measure (carom_plot_get_vertex (plot, O), carom_plot_get_vertex (plot, P))
          .distance;
  const CaromPoint anchor = carom_point_between (at[O], at[P], 0.6);
  const CaromPoint along = carom_point_get_unit (at[O], at[P]);
  const double side = along.x * along.y > 0 || along.y == 0 ? 1 : -1;

  /* On the side away from the legs. */
  carom_plot_label (plot, anchor,
                    carom_point_along (anchor, (CaromPoint){ along.y, -along.x }, side),
                    CAROM_INK_PLAIN, "%s %s %s", _ ("distance"),
                    carom_shown_get_relation (distance), distance.text);
}

CaromPoint
carom_plot_unit_step (CaromPlot *plot, CaromPoint centre, double radius, CaromHeading heading)
{
  const CaromPoint end = carom_plot_go (plot, centre, heading.radians, radius);
  const CaromPoint corner = { end.x, centre.y };

  carom_plot_circle (plot, centre, radius, CAROM_INK_PLAIN);
  carom_plot_stroke (plot, centre, corner, CAROM_INK_FIRST, CAROM_STROKE_SOLID);
  carom_plot_stroke (plot, corner, end, CAROM_INK_SECOND, CAROM_STROKE_SOLID);
  return end;
}

static void
draw (CaromPlot *plot)
{
  const CaromHeading heading =
      carom_heading_find (carom_plot_get_vertex (plot, O), carom_plot_get_vertex (plot, P));

  if (!heading.is_defined)
    return;

  if (carom_plot_has_reached (plot, STEP_SHARES))
    carom_plot_unit_step (plot, plot->at[O], plot->viewport->scale, heading);
  if (carom_plot_has_reached (plot, STEP_LEGS))
    carom_plot_heading_legs (plot);
  if (carom_plot_has_reached (plot, STEP_DISTANCE))
    carom_plot_distance (plot);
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
  .reasons = carom_heading_reason_painters,
};
