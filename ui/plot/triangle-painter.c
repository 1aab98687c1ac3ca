#include "ui/plot/plot.h"

#define N_EDGES 3
#define STEP_VERDICT (N_EDGES + 1)

static const CaromPlotLine edges[N_EDGES] = {
  { 0, 1, CAROM_INK_FIRST },
  { 1, 2, CAROM_INK_SECOND },
  { 2, 0, CAROM_INK_THIRD },
};

static void
shade (CaromPlot *plot)
{
  const int winding =
      carom_lor_find_sign (carom_plot_get_vertex (plot, 0), carom_plot_get_vertex (plot, 1),
                           carom_plot_get_vertex (plot, 2));
  const guint edge = plot->picture->stage - 1;
  CaromPolygon inside = carom_plot_get_whole (plot);

  if (edge < N_EDGES)
    carom_plot_shade_sides (plot, edges[edge]);
  if (!carom_plot_has_reached (plot, STEP_VERDICT) || winding == 0)
    return;

  for (guint i = 0; i < N_EDGES; i++)
    inside = carom_plot_cut (plot, inside, plot->at[edges[i].from], plot->at[edges[i].to], winding);
  carom_plot_shade (plot, inside,
                    winding > 0 ? plot->pen->palette->accent : plot->pen->palette->fault, 0.15);
}

static void
draw (CaromPlot *plot)
{
  const guint edge = plot->picture->stage - 1;

  for (guint i = 0; i < N_EDGES; i++)
    {
      if (carom_plot_has_reached (plot, i + 1))
        carom_plot_stroke (plot, plot->at[edges[i].from], plot->at[edges[i].to], edges[i].ink,
                           CAROM_STROKE_ENDLESS);
      carom_plot_stroke (plot, plot->at[edges[i].from], plot->at[edges[i].to], edges[i].ink,
                         CAROM_STROKE_ARROW);
    }

  if (edge < N_EDGES)
    carom_plot_mark_regions (plot, &edges[edge], 1);
  else if (carom_plot_has_reached (plot, STEP_VERDICT))
    carom_plot_mark_regions (plot, edges, N_EDGES);
}

/* For the regions behind the corners. */
static void
widen (CaromBounds *bounds, const CaromFigure *figure)
{
  const CaromSpot reach = { (bounds->max.x - bounds->min.x) / 7,
                            (bounds->max.y - bounds->min.y) / 7 };

  carom_bounds_include (bounds, (CaromSpot){ bounds->min.x - reach.x, bounds->min.y - reach.y });
  carom_bounds_include (bounds, (CaromSpot){ bounds->max.x + reach.x, bounds->max.y + reach.y });
}

const CaromFigurePainter carom_figure_painter_triangle = {
  .draw = draw,
  .shade = shade,
  .widen = widen,
  /* Straight out from a corner is a region, which needs the room for its signs. */
  .label_turn = G_PI_2,
};
