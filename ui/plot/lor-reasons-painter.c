/* The pictures of why LOR works. Each adds one thing at each step of its reason. */

#include "core/geometry/scratch.h"
#include "ui/plot/inks.h"
#include "ui/plot/plot.h"

#include <glib/gi18n-lib.h>

#define FIRST CAROM_INK_FIRST
#define SECOND CAROM_INK_SECOND

#define TINT 0.2
#define FAINT_TINT 0.05

enum
{
  A,
  B,
  P,
};

static void
find_lor (CaromLor *lor, const CaromPlot *plot)
{
  carom_lor_init (lor, carom_plot_get_vertex (plot, A), carom_plot_get_vertex (plot, B),
                  carom_plot_get_vertex (plot, P));
}

static void
draw_arrows (CaromPlot *plot)
{
  carom_plot_stroke (plot, plot->at[A], plot->at[B], FIRST, CAROM_STROKE_ENDLESS);
  carom_plot_stroke (plot, plot->at[A], plot->at[B], FIRST, CAROM_STROKE_ARROW);
  carom_plot_stroke (plot, plot->at[A], plot->at[P], SECOND, CAROM_STROKE_ARROW);
}

/* The right triangle under the arrow from A to B or P. Its @corner keeps it off the other's. */
static void
draw_slope (CaromPlot *plot, guint point, CaromPoint corner, mpq_srcptr dx, mpq_srcptr dy)
{
  const CaromPoint a = plot->at[A];
  const CaromPoint end = plot->at[point];
  const CaromInk ink = point == B ? FIRST : SECOND;
  const gboolean is_level_first = corner.y == a.y;
  const CaromPoint middle = carom_point_between (a, end, 0.5);
  g_auto (CaromRational) slope;

  mpq_init (slope);
  carom_plot_tint (plot, carom_plot_get_triangle (plot, a, corner, end), ink, TINT);
  carom_plot_leg (plot, is_level_first ? a : end, corner, middle, ink, point == B ? "dx₁" : "dx₂",
                  dx);
  carom_plot_leg (plot, corner, is_level_first ? end : a, middle, ink, point == B ? "dy₁" : "dy₂",
                  dy);
  if (mpq_sgn (dx) != 0)
    mpq_div (slope, dy, dx);

  g_autofree char *text =
      mpq_sgn (dx) != 0 ? carom_describe_value (_ ("slope"), slope, "") : g_strdup (_ ("no slope"));

  carom_plot_label (plot, carom_point_between (a, end, 0.7), corner, ink, "<b>%s</b>", text);
}

/* Of the two corners of a right triangle on A→@point, the one further from @other's side. */
static CaromPoint
choose_corner (const CaromPoint *at, guint point, guint other)
{
  const CaromPoint own = { at[point].x - at[A].x, at[point].y - at[A].y };
  const double turn = own.x * (at[other].y - at[A].y) - own.y * (at[other].x - at[A].x);
  const gboolean is_level_first = fabs (turn) < 1 ? point == B : turn * own.x * own.y > 0;

  return is_level_first ? (CaromPoint){ at[point].x, at[A].y }
                        : (CaromPoint){ at[A].x, at[point].y };
}

static void
draw_slopes (CaromPlot *plot)
{
  g_auto (CaromLor) lor;

  find_lor (&lor, plot);
  if (carom_plot_has_reached (plot, 1))
    draw_slope (plot, B, choose_corner (plot->at, B, P), lor.dx1, lor.dy1);
  if (carom_plot_has_reached (plot, 2))
    draw_slope (plot, P, choose_corner (plot->at, P, B), lor.dx2, lor.dy2);
  draw_arrows (plot);
}

/* A product's rectangle reaches from A to the x of one point and the y of the other. */
static CaromPoint
get_far_corner (const CaromPlot *plot, gboolean is_second)
{
  return (CaromPoint){ plot->at[is_second ? B : P].x, plot->at[is_second ? P : B].y };
}

static CaromPolygon
get_rectangle (const CaromPlot *plot, gboolean is_second)
{
  const CaromPoint a = plot->at[A];
  const CaromPoint far = get_far_corner (plot, is_second);

  return carom_plot_get_parallelogram (plot, a, (CaromPoint){ far.x, a.y },
                                       (CaromPoint){ a.x, far.y });
}

/* The narrower goes on top, so that neither is hidden. Each has the ink of its height. */
static void
shade_rectangles (CaromPlot *plot)
{
  const CaromPoint *at = plot->at;
  const gboolean is_second_wider = fabs (at[B].x - at[A].x) > fabs (at[P].x - at[A].x);
  const gboolean order[] = { is_second_wider, !is_second_wider };

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    if (carom_plot_has_reached (plot, order[i] ? 2 : 1))
      carom_plot_shade (plot, get_rectangle (plot, order[i]),
                        carom_ink_get_color (plot->pen->palette, order[i] ? SECOND : FIRST), TINT);
}

/* The first is measured on its sides at A and the second on its far sides, so none is shared. */
static void
draw_rectangle (CaromPlot *plot, const CaromLor *lor, gboolean is_second)
{
  const CaromPoint a = plot->at[A];
  const CaromPoint far = get_far_corner (plot, is_second);
  const CaromPoint corner = is_second ? far : a;
  const CaromPoint opposite = is_second ? a : far;
  const CaromInk ink = is_second ? SECOND : FIRST;

  carom_plot_stroke (plot, far, plot->at[B], ink, CAROM_STROKE_FAINT);
  carom_plot_stroke (plot, far, plot->at[P], ink, CAROM_STROKE_FAINT);
  carom_plot_tint (plot, get_rectangle (plot, is_second), ink, 0);
  carom_plot_leg (plot, corner, (CaromPoint){ opposite.x, corner.y }, opposite,
                  is_second ? FIRST : SECOND, is_second ? "dx₁" : "dx₂",
                  is_second ? lor->dx1 : lor->dx2);
  carom_plot_leg (plot, corner, (CaromPoint){ corner.x, opposite.y }, opposite, ink,
                  is_second ? "dy₂" : "dy₁", is_second ? lor->dy2 : lor->dy1);
  carom_plot_tag_area (plot, get_rectangle (plot, is_second), ink,
                       is_second ? lor->subtrahend : lor->minuend);
}

static void
draw_rectangles (CaromPlot *plot)
{
  const CaromPoint *at = plot->at;
  g_auto (CaromLor) lor;

  find_lor (&lor, plot);
  if (carom_plot_has_reached (plot, 1))
    draw_rectangle (plot, &lor, FALSE);
  if (carom_plot_has_reached (plot, 2))
    draw_rectangle (plot, &lor, TRUE);
  carom_plot_stroke (plot, at[A], at[B], FIRST, CAROM_STROKE_ENDLESS);
  carom_plot_stroke (plot, at[A], at[P], SECOND, CAROM_STROKE_THIN);
}

static CaromPoint
add_first_arrow (const CaromPlot *plot, CaromPoint from)
{
  return (CaromPoint){ from.x + plot->at[B].x - plot->at[A].x,
                       from.y + plot->at[B].y - plot->at[A].y };
}

/* What the arrow A→B passes over as its tail slides between two points. */
static CaromPolygon
get_sweep (const CaromPlot *plot, CaromPoint from, CaromPoint to)
{
  return carom_plot_get_parallelogram (plot, from, to, add_first_arrow (plot, from));
}

/* One slide along an axis. It fades once the parallelogram covers it. */
static void
draw_sweep (CaromPlot *plot, const CaromLor *lor, gboolean is_along_y)
{
  const CaromPoint corner = { plot->at[A].x, plot->at[P].y };
  const CaromPoint from = is_along_y ? plot->at[A] : corner;
  const CaromPoint to = is_along_y ? corner : plot->at[P];
  const CaromInk ink = is_along_y ? SECOND : FIRST;
  const gboolean is_covered = carom_plot_has_reached (plot, 3);
  mpq_srcptr area = is_along_y ? lor->subtrahend : lor->minuend;

  carom_plot_tint (plot, get_sweep (plot, from, to), ink, is_covered ? FAINT_TINT : TINT);
  carom_plot_leg (plot, from, to, plot->at[B], SECOND, is_along_y ? "dy₂" : "dx₂",
                  is_along_y ? lor->dy2 : lor->dx2);
  if (!is_covered)
    carom_plot_tag_area (plot, get_sweep (plot, from, to), ink, area);
}

static void
draw_sweeps (CaromPlot *plot)
{
  const CaromPoint *at = plot->at;
  const CaromPoint corner = { at[A].x, at[P].y };
  const CaromPoint tail = carom_plot_has_reached (plot, 2) ? at[P] : corner;
  g_auto (CaromLor) lor;

  find_lor (&lor, plot);
  if (carom_plot_has_reached (plot, 1))
    draw_sweep (plot, &lor, TRUE);
  if (carom_plot_has_reached (plot, 2))
    draw_sweep (plot, &lor, FALSE);
  if (carom_plot_has_reached (plot, 3))
    {
      const CaromInk ink = carom_sign_get_ink (lor.sign);

      carom_plot_tint (plot, get_sweep (plot, at[A], at[P]), ink, TINT);
      carom_plot_tint (plot, carom_plot_get_triangle (plot, at[A], corner, at[P]), CAROM_INK_THIRD,
                       TINT);
      carom_plot_tint (plot,
                       carom_plot_get_triangle (plot, at[B], add_first_arrow (plot, corner),
                                                add_first_arrow (plot, at[P])),
                       CAROM_INK_THIRD, TINT);
      carom_plot_tag_area (plot, get_sweep (plot, at[A], at[P]), ink, lor.determinant);
    }

  if (carom_plot_has_reached (plot, 1))
    carom_plot_stroke (plot, tail, add_first_arrow (plot, tail), FIRST, CAROM_STROKE_ARROW);
  carom_plot_stroke (plot, at[A], at[B], FIRST, CAROM_STROKE_ARROW);
}

/* For the head of the arrow, at the corner and at P. */
static void
widen_for_sweeps (CaromBounds *bounds, const CaromFigure *figure)
{
  carom_bounds_include_parallelogram (bounds, figure, P);
}

const CaromFigurePainter carom_lor_reason_painters[] = {
  { draw_slopes },
  { draw_rectangles, shade_rectangles },
  { draw_sweeps, .widen = widen_for_sweeps },
};
