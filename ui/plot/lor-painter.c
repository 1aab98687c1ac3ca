#include "ui/plot/inks.h"
#include "ui/plot/plot.h"

enum
{
  A,
  B,
  P,
};

/* The steps of the working. */
enum
{
  STEP_FIRST_LEGS = 1,
  STEP_SECOND_LEGS,
  STEP_AREA = 4,
  STEP_SIGN,
};

static const CaromPlotLine line = { A, B, CAROM_INK_FIRST };

static CaromPoint
get_fourth_corner (const CaromPoint *at)
{
  return (CaromPoint){ at[P].x + at[B].x - at[A].x, at[P].y + at[B].y - at[A].y };
}

static int
find_sign (const CaromPlot *plot)
{
  return carom_lor_find_sign (carom_plot_get_vertex (plot, A), carom_plot_get_vertex (plot, B),
                              carom_plot_get_vertex (plot, P));
}

static CaromPolygon
get_parallelogram (const CaromPlot *plot)
{
  return carom_plot_get_parallelogram (plot, plot->at[A], plot->at[B], plot->at[P]);
}

static void
shade (CaromPlot *plot)
{
  const int sign = find_sign (plot);

  if (carom_plot_has_reached (plot, STEP_SIGN))
    carom_plot_shade_sides (plot, line);
  if (carom_plot_has_reached (plot, STEP_AREA) && sign != 0)
    carom_plot_shade (plot, get_parallelogram (plot),
                      carom_ink_get_color (plot->pen->palette, carom_sign_get_ink (sign)), 0.3);
}

/* One pair goes across first and the other down first, so that they seldom share a line. */
static void
draw_legs (CaromPlot *plot, const CaromLor *lor)
{
  const CaromPoint *at = plot->at;
  const CaromPoint first = { at[B].x, at[A].y };
  const CaromPoint second = { at[A].x, at[P].y };

  if (carom_plot_has_reached (plot, STEP_FIRST_LEGS))
    {
      carom_plot_leg (plot, at[A], first, at[B], CAROM_INK_FIRST, "dx₁", lor->dx1);
      carom_plot_leg (plot, first, at[B], at[A], CAROM_INK_FIRST, "dy₁", lor->dy1);
    }
  if (carom_plot_has_reached (plot, STEP_SECOND_LEGS))
    {
      carom_plot_leg (plot, at[A], second, at[P], CAROM_INK_SECOND, "dy₂", lor->dy2);
      carom_plot_leg (plot, second, at[P], at[A], CAROM_INK_SECOND, "dx₂", lor->dx2);
      carom_plot_stroke (plot, at[A], at[P], CAROM_INK_SECOND, CAROM_STROKE_ARROW);
    }
}

static void
draw_area (CaromPlot *plot, const CaromLor *lor)
{
  const CaromInk ink = carom_sign_get_ink (lor->sign);

  carom_plot_stroke (plot, plot->at[B], get_fourth_corner (plot->at), ink, CAROM_STROKE_THIN);
  carom_plot_stroke (plot, plot->at[P], get_fourth_corner (plot->at), ink, CAROM_STROKE_THIN);
  carom_plot_tag_area (plot, get_parallelogram (plot), CAROM_INK_PLAIN, lor->determinant);
}

static void
draw (CaromPlot *plot)
{
  g_auto (CaromLor) lor;

  carom_lor_init (&lor, carom_plot_get_vertex (plot, A), carom_plot_get_vertex (plot, B),
                  carom_plot_get_vertex (plot, P));
  carom_plot_stroke (plot, plot->at[A], plot->at[B], line.ink, CAROM_STROKE_ENDLESS);
  if (carom_plot_has_reached (plot, STEP_AREA) && lor.sign != 0)
    draw_area (plot, &lor);
  draw_legs (plot, &lor);
  carom_plot_stroke (plot, plot->at[A], plot->at[B], line.ink, CAROM_STROKE_ARROW);
  if (carom_plot_has_reached (plot, STEP_SIGN))
    carom_plot_mark_regions (plot, &line, 1);
}

/* For the parallelogram's fourth corner. */
static void
widen (CaromBounds *bounds, const CaromFigure *figure)
{
  carom_bounds_include_parallelogram (bounds, figure, P);
}

const CaromFigurePainter carom_figure_painter_lor = {
  .draw = draw,
  .shade = shade,
  .widen = widen,
  .reasons = carom_lor_reason_painters,
};
