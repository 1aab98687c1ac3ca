#include "core/figures/kinds/offset.h"
#include "core/geometry/notation.h"
#include "ui/plot/heading-painter.h"

enum
{
  O,
  P,
};

static double
get_arc_radius (const CaromPlot *plot)
{
  return carom_plot_get_arc_radius (plot, plot->at[CAROM_OFFSET_RADIUS_HANDLE]);
}

static void
draw_turn (CaromPlot *plot, CaromHeading heading)
{
  const double degrees =
      fmod (carom_number_to_place (plot->picture->figure->values[CAROM_OFFSET_DEGREES]), 360);
  const double sweep = degrees * G_PI / 180;
  const CaromPoint o = plot->at[O];

  carom_plot_arc (plot, o, 1.45 * get_arc_radius (plot), heading.radians, sweep, CAROM_INK_SECOND);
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
draw_legs (CaromPlot *plot)
{
  const CaromPoint o = plot->at[O];
  const CaromPoint q = plot->at[CAROM_OFFSET_ANGLE_HANDLE];
  const CaromPoint corner = { q.x, o.y };
  const CaromPoint inside = carom_point_between (o, q, 0.5);

  if (carom_plot_has_reached (plot, 3) && fabs (q.x - o.x) > 1)
    {
      carom_plot_stroke (plot, o, corner, CAROM_INK_PLAIN, CAROM_STROKE_THIN);
      carom_plot_label (plot, carom_point_between (o, corner, 0.8), inside, CAROM_INK_PLAIN,
                        "r %s cos", carom_get_times_sign ());
    }
  if (carom_plot_has_reached (plot, 4) && fabs (q.y - o.y) > 1)
    {
      carom_plot_stroke (plot, corner, q, CAROM_INK_PLAIN, CAROM_STROKE_THIN);
      carom_plot_label (plot, carom_point_between (corner, q, 0.6),
                        (CaromPoint){ o.x, corner.y + 0.6 * (q.y - corner.y) }, CAROM_INK_PLAIN,
                        "r %s sin", carom_get_times_sign ());
    }
}

static void
draw (CaromPlot *plot)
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
    carom_plot_heading (plot, heading, get_arc_radius (plot));
  if (carom_plot_has_reached (plot, 2))
    draw_turn (plot, heading);
  draw_legs (plot);
}

static void
widen (CaromBounds *bounds, const CaromFigure *figure)
{
  carom_bounds_include_circle (bounds, carom_handle_locate (figure, O),
                               carom_number_to_place (figure->values[CAROM_OFFSET_RADIUS]));
}

const CaromFigurePainter carom_figure_painter_offset = {
  .draw = draw,
  .widen = widen,
  .result_handle = CAROM_OFFSET_ANGLE_HANDLE,
  .result_step = 2,
};
