/* The picture of where a crossing's point comes from: two areas on one base, and the share of CD at
 * which there would be none. */

#include "core/figures/kinds/reasons.h"
#include "ui/plot/plot.h"

#include <glib/gi18n-lib.h>

enum
{
  A,
  B,
  C,
  D,
};

/* The steps of the reason. */
enum
{
  STEP_AREAS = 1,
  STEP_SHARE,
  STEP_POINT,
};

static void
draw_area (CaromPlot *plot, guint point, const CaromLor *lor)
{
  const CaromPolygon region =
      carom_plot_get_parallelogram (plot, plot->at[A], plot->at[B], plot->at[point]);

  carom_plot_tint (plot, region, carom_sign_get_ink (lor->sign), 0.16);
  carom_plot_tag_area (plot, region, carom_sign_get_ink (lor->sign), lor->determinant);
}

static void
draw_share (CaromPlot *plot, const CaromCrossingPoint *point)
{
  const CaromVertex place = { point->along[0].value, point->along[1].value };
  const CaromPoint end =
      carom_image_to_surface (plot->picture, plot->viewport, carom_vertex_to_spot (place));
  g_autofree char *share = carom_describe_value (_ ("share"), point->along->share, "");
  g_autofree char *coordinates = carom_describe_place_in_decimals (place);

  carom_plot_stroke (plot, plot->at[C], end, CAROM_INK_THIRD, CAROM_STROKE_BAND);
  carom_plot_label (plot, carom_point_between (plot->at[C], end, 0.5), plot->at[B], CAROM_INK_THIRD,
                    "%s", share);
  if (carom_plot_has_reached (plot, STEP_POINT))
    carom_plot_mark_point (plot, end, plot->at[A], CAROM_INK_THIRD, coordinates);
}

static void
draw (CaromPlot *plot)
{
  const CaromPoint *at = plot->at;
  g_auto (CaromCrossingPoint) point;

  carom_crossing_point_init (&point, plot->picture->figure);
  if (carom_plot_has_reached (plot, STEP_AREAS))
    {
      draw_area (plot, C, &point.areas[0]);
      draw_area (plot, D, &point.areas[1]);
      carom_plot_stroke (plot, at[A], at[B], CAROM_INK_FIRST, CAROM_STROKE_ENDLESS);
    }
  if (carom_plot_has_reached (plot, STEP_SHARE) && point.along->is_defined)
    draw_share (plot, &point);
  carom_plot_stroke (plot, at[A], at[B], CAROM_INK_FIRST, CAROM_STROKE_ARROW);
  carom_plot_stroke (plot, at[C], at[D], CAROM_INK_SECOND, CAROM_STROKE_ARROW);
}

/* For the parallelograms' fourth corners. */
static void
widen (CaromBounds *bounds, const CaromFigure *figure)
{
  carom_bounds_include_parallelogram (bounds, figure, C);
  carom_bounds_include_parallelogram (bounds, figure, D);
}

const CaromFigurePainter carom_cross_reason_painters[] = {
  { draw, .widen = widen },
};
