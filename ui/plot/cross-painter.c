#include "ui/plot/plot.h"

#include <glib/gi18n-lib.h>

/* The working has a step for each of C, D, A and B, against the other segment. */
#define N_SIGNS 4
#define STEP_VERDICT (N_SIGNS + 1)

static const CaromPlotLine segments[] = { { 0, 1, CAROM_INK_FIRST }, { 2, 3, CAROM_INK_SECOND } };

static void
shade (CaromPlot *plot)
{
  const guint sign = plot->picture->stage - 1;

  if (sign < N_SIGNS)
    carom_plot_shade_sides (plot, segments[sign / 2]);
}

static void
draw_shared (CaromPlot *plot, const CaromCrossing *crossing)
{
  CaromPoint ends[2];

  for (guint end = 0; end < 2; end++)
    ends[end] = carom_image_to_surface (
        plot->picture, plot->viewport,
        carom_vertex_to_spot ((CaromVertex){ crossing->x[end], crossing->y[end] }));

  if (crossing->meeting == CAROM_MEETING_OVERLAP)
    {
      carom_plot_stroke (plot, ends[0], ends[1], CAROM_INK_THIRD, CAROM_STROKE_BAND);
      carom_plot_label (plot, carom_point_between (ends[0], ends[1], 0.5), plot->at[0],
                        CAROM_INK_THIRD, "%s", _ ("shared"));
    }
  else
    {
      g_autofree char *place =
          carom_describe_place_in_decimals ((CaromVertex){ crossing->x[0], crossing->y[0] });

      carom_plot_mark_point (plot, ends[0], plot->at[0], CAROM_INK_THIRD, place);
    }
}

static void
draw (CaromPlot *plot)
{
  const CaromPoint *at = plot->at;
  const guint stepping = plot->picture->stage - 1;
  g_auto (CaromCrossing) crossing;

  carom_crossing_init (&crossing, carom_plot_get_vertex (plot, 0), carom_plot_get_vertex (plot, 1),
                       carom_plot_get_vertex (plot, 2), carom_plot_get_vertex (plot, 3));
  if (carom_plot_has_reached (plot, STEP_VERDICT) && crossing.meeting != CAROM_MEETING_APART)
    draw_shared (plot, &crossing);

  for (guint i = 0; i < G_N_ELEMENTS (segments); i++)
    {
      if (carom_plot_has_reached (plot, 2 * i + 1))
        carom_plot_stroke (plot, at[segments[i].from], at[segments[i].to], segments[i].ink,
                           CAROM_STROKE_ENDLESS);
      carom_plot_stroke (plot, at[segments[i].from], at[segments[i].to], segments[i].ink,
                         CAROM_STROKE_ARROW);
    }

  for (guint i = 0; i < N_SIGNS && carom_plot_has_reached (plot, i + 1); i++)
    {
      const guint point = (i + 2) % N_SIGNS;

      carom_plot_label (plot, at[point], at[point ^ 1], segments[i / 2].ink, "%s: <b>%s</b>",
                        i < 2 ? "A→B" : "C→D", carom_sign_get_glyph (crossing.signs[i]));
    }

  if (stepping < N_SIGNS)
    carom_plot_mark_regions (plot, &segments[stepping / 2], 1);
}

const CaromFigurePainter carom_figure_painter_cross = {
  .draw = draw,
  .shade = shade,
  .reasons = carom_cross_reason_painters,
};
