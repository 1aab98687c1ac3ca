#include "ui/plot/inks.h"
#include "ui/plot/plot.h"

#include <glib/gi18n-lib.h>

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
get_parallelogram (const CaromPlot *plot, int sign)
{
  const CaromPoint corners[] = { plot->at[A], plot->at[B], get_fourth_corner (plot->at),
                                 plot->at[P] };
  CaromPolygon polygon = carom_plot_get_whole (plot);

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    polygon =
        carom_plot_cut (plot, polygon, corners[i], corners[(i + 1) % G_N_ELEMENTS (corners)], sign);
  return polygon;
}

static void
shade (CaromPlot *plot)
{
  const int sign = find_sign (plot);

  if (carom_plot_has_reached (plot, STEP_SIGN))
    carom_plot_shade_sides (plot, line);
  if (carom_plot_has_reached (plot, STEP_AREA) && sign != 0)
    carom_plot_shade (plot, get_parallelogram (plot, sign),
                      carom_ink_get_color (plot->pen->palette, carom_sign_get_ink (sign)), 0.3);
}

static void
draw_leg (CaromPlot *plot, CaromPoint from, CaromPoint to, CaromPoint shun, CaromInk ink,
          const char *name, mpq_srcptr length)
{
  g_autofree char *text = carom_describe_value (name, length, "");
  const CaromPoint middle = carom_point_between (from, to, 0.5);

  if (mpq_sgn (length) == 0)
    return;

  carom_plot_stroke (plot, from, to, ink, CAROM_STROKE_DASHED);
  carom_plot_label (plot, middle,
                    from.y == to.y ? (CaromPoint){ middle.x, shun.y }
                                   : (CaromPoint){ shun.x, middle.y },
                    ink, "%s", text);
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
      draw_leg (plot, at[A], first, at[B], CAROM_INK_FIRST, "dx₁", lor->dx1);
      draw_leg (plot, first, at[B], at[A], CAROM_INK_FIRST, "dy₁", lor->dy1);
    }
  if (carom_plot_has_reached (plot, STEP_SECOND_LEGS))
    {
      draw_leg (plot, at[A], second, at[P], CAROM_INK_SECOND, "dy₂", lor->dy2);
      draw_leg (plot, second, at[P], at[A], CAROM_INK_SECOND, "dx₂", lor->dx2);
      carom_plot_stroke (plot, at[A], at[P], CAROM_INK_SECOND, CAROM_STROKE_ARROW);
    }
}

static void
draw_area (CaromPlot *plot, const CaromLor *lor)
{
  const CaromInk ink = carom_sign_get_ink (lor->sign);
  const CaromShown area = carom_shown_mark (carom_show_number (lor->determinant));
  g_autofree char *text =
      g_strdup_printf (_ ("area %s%s"), lor->sign > 0 && area.is_exact ? "+" : "", area.text);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>", text);

  carom_plot_stroke (plot, plot->at[B], get_fourth_corner (plot->at), ink, CAROM_STROKE_THIN);
  carom_plot_stroke (plot, plot->at[P], get_fourth_corner (plot->at), ink, CAROM_STROKE_THIN);
  carom_plot_tag (plot, get_parallelogram (plot, lor->sign), 1.1, markup);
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
  const CaromSpot a = carom_handle_locate (figure, A);
  const CaromSpot b = carom_handle_locate (figure, B);
  const CaromSpot p = carom_handle_locate (figure, P);

  carom_bounds_include (bounds, (CaromSpot){ p.x + b.x - a.x, p.y + b.y - a.y });
}

const CaromFigurePainter carom_figure_painter_lor = {
  .draw = draw,
  .shade = shade,
  .widen = widen,
};
