#include "core/geometry/angles.h"
#include "ui/plot/inks.h"
#include "ui/plot/plot.h"

#include <glib/gi18n-lib.h>

#define ARC_RADIUS 44
#define RAY_LENGTH 1e5

enum
{
  O,
  A,
  B,
  P,
};

/* The steps of the working are the sweep and then each arm. */
#define STEP_FIRST_ARM 2
#define STEP_VERDICT 4

static const CaromPlotLine arms[] = { { O, A, CAROM_INK_FIRST }, { O, B, CAROM_INK_SECOND } };

static CaromConeWidth
get_width (const CaromPlot *plot)
{
  return carom_cone_test (carom_plot_get_vertex (plot, O), carom_plot_get_vertex (plot, A),
                          carom_plot_get_vertex (plot, B), carom_plot_get_vertex (plot, P))
      .width;
}

static CaromPolygon
get_quarter (const CaromPlot *plot, int a_sign, int b_sign)
{
  const CaromPoint *at = plot->at;

  return carom_plot_cut (plot,
                         carom_plot_cut (plot, carom_plot_get_whole (plot), at[O], at[A], a_sign),
                         at[O], at[B], b_sign);
}

static gboolean
shows_wrong_region (const CaromPlot *plot)
{
  return plot->picture->style.shows_differing_signs && carom_plot_has_reached (plot, STEP_VERDICT);
}

static void
shade (CaromPlot *plot)
{
  const CaromColor color = carom_ink_get_color (plot->pen->palette, CAROM_INK_THIRD);
  const CaromConeWidth width = get_width (plot);
  const guint arm = plot->picture->stage - STEP_FIRST_ARM;

  if (arm < G_N_ELEMENTS (arms))
    carom_plot_shade_sides (plot, arms[arm]);
  if (!carom_plot_has_reached (plot, STEP_VERDICT) || width < CAROM_CONE_NARROW)
    return;

  /* A wide cone is all but the quarter where both signs fail. */
  carom_plot_shade (
      plot, width == CAROM_CONE_WIDE ? carom_plot_get_whole (plot) : get_quarter (plot, -1, 1),
      color, 0.22);
  if (width == CAROM_CONE_WIDE || shows_wrong_region (plot))
    carom_plot_shade (plot, get_quarter (plot, 1, -1), plot->pen->palette->fault,
                      shows_wrong_region (plot) ? 0.2 : 0);
}

static gboolean
has_right_angle (CaromVertex o, CaromVertex a, CaromVertex b)
{
  g_auto (CaromLor) legs;

  carom_lor_init (&legs, o, a, b);
  mpq_mul (legs.dx1, legs.dx1, legs.dx2);
  mpq_mul (legs.dy1, legs.dy1, legs.dy2);
  mpq_add (legs.dx1, legs.dx1, legs.dy1);
  return mpq_sgn (legs.dx1) == 0;
}

static void
draw_sweep (CaromPlot *plot, CaromConeWidth width)
{
  const CaromVertex o = carom_plot_get_vertex (plot, O);
  const CaromVertex a = carom_plot_get_vertex (plot, A);
  const CaromVertex b = carom_plot_get_vertex (plot, B);
  const CaromHeading start = carom_heading_find (o, a);
  const CaromHeading end = carom_heading_find (o, b);
  /* Only the exact width can tell a hair's breadth from a whole turn less one. */
  const double between = fabs (remainder (end.degrees - start.degrees, 360));
  const double sweep =
      width == CAROM_CONE_WIDE ? fmin (360 - between, nextafter (360, 0)) : between;
  const gboolean is_exact =
      width == CAROM_CONE_HALF || (start.is_exact && end.is_exact) || has_right_angle (o, a, b);
  const CaromPoint middle = carom_plot_arc (plot, plot->at[O], ARC_RADIUS * plot->emphasis,
                                            start.radians, sweep * G_PI / 180, CAROM_INK_THIRD);
  const CaromShown angle = carom_show_angle (sweep, is_exact, plot->picture->style.angle_unit);

  carom_plot_label (plot, middle, plot->at[O], CAROM_INK_THIRD, "%s",
                    carom_shown_mark (angle).text);
}

static void
draw (CaromPlot *plot)
{
  const CaromPoint *at = plot->at;
  const CaromConeWidth width = get_width (plot);
  const guint arm = plot->picture->stage - STEP_FIRST_ARM;

  for (guint i = 0; i < G_N_ELEMENTS (arms); i++)
    {
      const CaromPoint end = at[arms[i].to];

      carom_plot_stroke (plot, at[O], end, arms[i].ink, CAROM_STROKE_ENDLESS);
      carom_plot_stroke (plot, end,
                         carom_point_along (end, carom_point_get_unit (at[O], end), RAY_LENGTH),
                         arms[i].ink, CAROM_STROKE_SOLID);
      carom_plot_stroke (plot, at[O], end, arms[i].ink, CAROM_STROKE_ARROW);
    }

  if (carom_plot_has_reached (plot, 1) && width >= CAROM_CONE_NARROW)
    draw_sweep (plot, width);

  if (arm < G_N_ELEMENTS (arms))
    carom_plot_mark_regions (plot, &arms[arm], 1);
  else if (carom_plot_has_reached (plot, STEP_VERDICT))
    carom_plot_mark_regions (plot, arms, G_N_ELEMENTS (arms));

  if (shows_wrong_region (plot))
    {
      g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>", _ ("wrongly\naccepted"));

      carom_plot_tag (plot, get_quarter (plot, 1, -1), 1, markup);
    }
}

/* For the regions behind the apex. */
static void
widen (CaromBounds *bounds, const CaromFigure *figure)
{
  const CaromSpot o = carom_handle_locate (figure, O);
  const CaromSpot a = carom_handle_locate (figure, A);

  carom_bounds_include_circle (bounds, o, 0.3 * hypot (a.x - o.x, a.y - o.y));
}

const CaromFigurePainter carom_figure_painter_cone = {
  .draw = draw,
  .shade = shade,
  .widen = widen,
  /* The sweep is part of the question. */
  .question_stage = 1,
};
