#include "ui/plot/wrong-place-painter.h"

#define STRIPE_PITCH 10
#define BAND_WIDTH 13
#define DOT_REACH 4.5

/* Places that were found before a zoom may be far outside the surface. */
#define CLIP_MARGIN 20

static CaromPoint
locate (const CaromPlot *plot, CaromSpot spot)
{
  return carom_image_to_surface (plot->picture, plot->viewport, spot);
}

/* On whole pixels, so that boxes meet without a seam. */
static CaromPoint
locate_corner (const CaromPlot *plot, CaromSpot spot)
{
  const CaromPoint point = locate (plot, spot);

  return (CaromPoint){ round (CLAMP (point.x, 0, plot->viewport->width)),
                       round (CLAMP (point.y, 0, plot->viewport->height)) };
}

static void
paint_boxes (const CaromPlot *plot, const GArray *boxes)
{
  const CaromPen *pen = plot->pen;
  const double height = plot->viewport->height;
  const double pitch = STRIPE_PITCH * plot->emphasis;

  cairo_save (pen->cr);
  for (guint i = 0; i < boxes->len; i++)
    {
      const CaromPoint from = locate_corner (plot, g_array_index (boxes, CaromSpotPair, i).from);
      const CaromPoint to = locate_corner (plot, g_array_index (boxes, CaromSpotPair, i).to);

      cairo_rectangle (pen->cr, from.x, from.y, to.x - from.x, to.y - from.y);
    }
  cairo_clip (pen->cr);
  carom_pen_set_color (pen, pen->palette->fault, 0.16);
  cairo_paint (pen->cr);

  for (int i = 0; i * pitch < plot->viewport->width + height; i++)
    {
      cairo_move_to (pen->cr, i * pitch, 0);
      cairo_line_to (pen->cr, i * pitch - height, height);
    }
  carom_pen_stroke (pen, carom_color_mix (pen->palette->floor, pen->palette->fault, 0.6),
                    1.5 * plot->emphasis);
  cairo_restore (pen->cr);
}

static void
paint_stretches (const CaromPlot *plot, const GArray *stretches)
{
  const CaromPen *pen = plot->pen;
  const CaromRect bounds =
      carom_rect_grow (carom_viewport_get_bounds (plot->viewport), CLIP_MARGIN);

  cairo_save (pen->cr);
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < stretches->len; i++)
    {
      CaromPoint from = locate (plot, g_array_index (stretches, CaromSpotPair, i).from);
      CaromPoint to = locate (plot, g_array_index (stretches, CaromSpotPair, i).to);

      /* A lone place is a round dot. */
      if (carom_point_get_distance (from, to) < 1 ? carom_plot_shows (plot, from)
                                                  : carom_segment_clip (&from, &to, FALSE, bounds))
        {
          cairo_move_to (pen->cr, from.x, from.y);
          cairo_line_to (pen->cr, to.x, to.y);
        }
    }
  carom_pen_set_color (pen, pen->palette->fault, 0.4);
  cairo_set_line_width (pen->cr, BAND_WIDTH * plot->emphasis);
  cairo_stroke (pen->cr);
  cairo_restore (pen->cr);
}

void
carom_plot_wrong_areas (const CaromPlot *plot, const CaromWrongPlaces *places)
{
  if (places->boxes->len > 0)
    paint_boxes (plot, places->boxes);
}

void
carom_plot_wrong_marks (const CaromPlot *plot, const CaromWrongPlaces *places)
{
  const CaromPen *pen = plot->pen;
  const double reach = DOT_REACH * plot->emphasis;

  paint_stretches (plot, places->stretches);
  for (guint i = 0; i < places->dots->len; i++)
    {
      const CaromPoint at = locate (plot, g_array_index (places->dots, CaromSpot, i));

      for (int sense = -1; sense <= 1 && carom_plot_shows (plot, at); sense += 2)
        {
          cairo_move_to (pen->cr, at.x - reach, at.y - sense * reach);
          cairo_line_to (pen->cr, at.x + reach, at.y + sense * reach);
        }
    }
  carom_pen_stroke (pen, pen->palette->fault, 2.5 * plot->emphasis);
}
