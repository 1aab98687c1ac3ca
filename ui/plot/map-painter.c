#include "core/figures/kinds/map.h"
#include "ui/plot/inks.h"
#include "ui/plot/plot.h"

#include <glib/gi18n-lib.h>

#define N_RAYS 10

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
  const CaromPoint offset = { 0, inwards * 26 * plot->emphasis };
  const CaromPoint a = carom_point_along (from, offset, rung);
  const CaromPoint b = carom_point_along (to, offset, rung);
  const CaromShown text = carom_shown_mark (carom_show_number (length));

  carom_plot_stroke (plot, a, b, ink, CAROM_STROKE_ARROW);
  carom_plot_label (plot, carom_point_between (a, b, 0.5), carom_point_between (from, to, 0.5), ink,
                    "%s %s", name, text.text);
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

  carom_plot_stroke (plot, (CaromPoint){ 0, at[CAROM_MAP_X1].y },
                     (CaromPoint){ 1, at[CAROM_MAP_X1].y }, CAROM_INK_PLAIN, CAROM_STROKE_ENDLESS);
  carom_plot_stroke (plot, (CaromPoint){ 0, at[CAROM_MAP_Y1].y },
                     (CaromPoint){ 1, at[CAROM_MAP_Y1].y }, CAROM_INK_PLAIN, CAROM_STROKE_ENDLESS);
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

const CaromFigurePainter carom_figure_painter_map = {
  .draw = draw,
  .shade = shade,
  .result_handle = CAROM_MAP_Y2,
  .result_step = 5,
  .has_no_plane = TRUE,
};
