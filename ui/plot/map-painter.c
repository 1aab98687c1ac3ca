#include "core/figures/kinds/map.h"
#include "ui/plot/inks.h"
#include "ui/plot/plot.h"

#include <glib/gi18n-lib.h>

#define N_RAYS 4
#define RUNG 30

/* What a line shows of itself when its range is empty. */
#define EMPTY_RANGE_SPAN 8.0

/* Between the rays at the ranges' ends, which cross if one range is reversed. */
static void
shade (CaromPlot *plot)
{
  const CaromPoint *at = plot->at;
  const CaromRect between = { 0, at[CAROM_MAP_X1].y, plot->viewport->width,
                              at[CAROM_MAP_Y1].y - at[CAROM_MAP_X1].y };

  for (int sign = -1; sign <= 1 && carom_plot_has_reached (plot, 4); sign += 2)
    carom_plot_shade (
        plot,
        carom_polygon_cut (carom_polygon_cut (carom_polygon_from_rect (between), at[CAROM_MAP_X1],
                                              at[CAROM_MAP_Y1], sign),
                           at[CAROM_MAP_X3], at[CAROM_MAP_Y3], -sign),
        plot->pen->palette->grid, 0.13);
}

/* Just inside a line, from its range's start. */
static void
measure (CaromPlot *plot, CaromPoint from, CaromPoint to, int rung, CaromInk ink, const char *name,
         mpq_srcptr length)
{
  const double inwards = from.y == plot->at[CAROM_MAP_X1].y ? 1 : -1;
  const double gap = plot->at[CAROM_MAP_Y1].y - plot->at[CAROM_MAP_X1].y;
  const CaromPoint offset = { 0, inwards * fmin (RUNG * plot->emphasis, gap / 5) };
  const CaromPoint a = carom_point_along (from, offset, rung);
  const CaromPoint b = carom_point_along (to, offset, rung);
  g_autofree char *text = carom_describe_value (name, length, "");

  carom_plot_stroke (plot, a, b, ink, CAROM_STROKE_ARROW);
  carom_plot_label_on (plot, carom_point_between (a, b, 0.5), carom_point_get_distance (a, b),
                       carom_point_between (from, to, 0.5), ink, text);
}

/* It is named at its left end, on the side of the other line. */
static void
draw_line (CaromPlot *plot, double y, double other_y, CaromInk ink, const char *name)
{
  const CaromPoint end = { 0, y + copysign (8 * plot->emphasis, other_y - y) };

  carom_plot_stroke (plot, (CaromPoint){ 0, y }, (CaromPoint){ 1, y }, CAROM_INK_PLAIN,
                     CAROM_STROKE_ENDLESS);
  carom_plot_label (plot, end, (CaromPoint){ 0, y }, ink, "%s", name);
}

static void
draw (CaromPlot *plot)
{
  const CaromPoint *at = plot->at;
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, carom_figure_get_map_input (plot->picture->figure));
  for (int ray = 0; ray <= N_RAYS && carom_plot_has_reached (plot, 4); ray++)
    carom_plot_stroke (
        plot, carom_point_between (at[CAROM_MAP_X1], at[CAROM_MAP_X3], (double) ray / N_RAYS),
        carom_point_between (at[CAROM_MAP_Y1], at[CAROM_MAP_Y3], (double) ray / N_RAYS),
        CAROM_INK_PLAIN, CAROM_STROKE_FAINT);

  draw_line (plot, at[CAROM_MAP_X1].y, at[CAROM_MAP_Y1].y, CAROM_INK_FIRST, _ ("input"));
  draw_line (plot, at[CAROM_MAP_Y1].y, at[CAROM_MAP_X1].y, CAROM_INK_SECOND, _ ("output"));
  carom_plot_stroke (plot, at[CAROM_MAP_X1], at[CAROM_MAP_X3], CAROM_INK_FIRST, CAROM_STROKE_BAND);
  carom_plot_stroke (plot, at[CAROM_MAP_Y1], at[CAROM_MAP_Y3], CAROM_INK_SECOND, CAROM_STROKE_BAND);

  if (plot->n_handles > CAROM_MAP_Y2)
    carom_plot_stroke (plot, at[CAROM_MAP_X2], at[CAROM_MAP_Y2], CAROM_INK_THIRD,
                       CAROM_STROKE_ARROW);
  if (carom_plot_has_reached (plot, 1))
    measure (plot, at[CAROM_MAP_X1], at[CAROM_MAP_X2], 1, CAROM_INK_THIRD, _ ("part"),
             mapping.part);
  if (carom_plot_has_reached (plot, 2))
    measure (plot, at[CAROM_MAP_X1], at[CAROM_MAP_X3], 2, CAROM_INK_FIRST, _ ("whole"),
             mapping.whole);
  if (carom_plot_has_reached (plot, 4))
    measure (plot, at[CAROM_MAP_Y1], at[CAROM_MAP_Y3], 1, CAROM_INK_SECOND, _ ("range"),
             mapping.range);
}

static double
get_span (double from, double to)
{
  return fabs (to - from) > CAROM_LEAST_WORLD ? fabs (to - from)
                                              : fmax (fabs (from), EMPTY_RANGE_SPAN);
}

static CaromAlignment
align (const CaromFigure *figure)
{
  const double x1 = carom_handle_locate (figure, CAROM_MAP_X1).x;
  const double x3 = carom_handle_locate (figure, CAROM_MAP_X3).x;
  const double y1 = carom_handle_locate (figure, CAROM_MAP_Y1).x;
  const double y3 = carom_handle_locate (figure, CAROM_MAP_Y3).x;
  /* An empty input range has only x₂ to set the scale. */
  const double far_end = x1 != x3 ? x3 : carom_handle_locate (figure, CAROM_MAP_X2).x;

  return (CaromAlignment){ (x1 + far_end) / 2, (y1 + y3) / 2,
                           get_span (x1, far_end) / get_span (y1, y3) };
}

const CaromFigurePainter carom_figure_painter_map = {
  .draw = draw,
  .shade = shade,
  .result_handle = CAROM_MAP_Y2,
  .result_step = 5,
  .align = align,
};
