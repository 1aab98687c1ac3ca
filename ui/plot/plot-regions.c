#include "ui/plot/inks.h"
#include "ui/plot/plot.h"

#include <glib/gi18n-lib.h>

#define SIDE_SHARE 0.11

CaromPolygon
carom_plot_get_whole (const CaromPlot *plot)
{
  return carom_polygon_from_rect (carom_viewport_get_bounds (plot->viewport));
}

CaromPolygon
carom_plot_cut (const CaromPlot *plot, CaromPolygon polygon, CaromPoint a, CaromPoint b, int sign)
{
  return carom_polygon_cut (polygon, a, b, plot->picture->style.has_y_up ? -sign : sign);
}

void
carom_plot_shade (const CaromPlot *plot, CaromPolygon polygon, CaromColor color, double share)
{
  const CaromPen *pen = plot->pen;

  for (guint i = 0; i < polygon.n_corners; i++)
    cairo_line_to (pen->cr, polygon.corners[i].x, polygon.corners[i].y);
  /* Its edges lie under lines, so they need no smoothing. */
  cairo_set_antialias (pen->cr, CAIRO_ANTIALIAS_NONE);
  carom_pen_fill (pen, carom_color_mix (pen->palette->floor, color, share), 1);
  cairo_set_antialias (pen->cr, CAIRO_ANTIALIAS_DEFAULT);
}

void
carom_plot_shade_sides (const CaromPlot *plot, CaromPlotLine line)
{
  for (int sign = -1; sign <= 1; sign += 2)
    carom_plot_shade (plot,
                      carom_plot_cut (plot, carom_plot_get_whole (plot), plot->at[line.from],
                                      plot->at[line.to], sign),
                      carom_ink_get_color (plot->pen->palette, carom_sign_get_ink (sign)),
                      SIDE_SHARE);
}

/* Of a convex shape, in either winding. */
static CaromPolygon
get_part_in_sight (const CaromPlot *plot, const CaromPoint *corners, guint n_corners)
{
  const double turn = (corners[1].y - corners[0].y) * (corners[2].x - corners[0].x) -
                      (corners[2].y - corners[0].y) * (corners[1].x - corners[0].x);
  CaromPolygon polygon = carom_plot_get_whole (plot);

  if (fabs (turn) < 1)
    return (CaromPolygon){ 0 };

  for (guint i = 0; i < n_corners; i++)
    polygon =
        carom_polygon_cut (polygon, corners[i], corners[(i + 1) % n_corners], turn > 0 ? 1 : -1);
  return polygon;
}

CaromPolygon
carom_plot_get_triangle (const CaromPlot *plot, CaromPoint a, CaromPoint b, CaromPoint c)
{
  return get_part_in_sight (plot, (CaromPoint[]){ a, b, c }, 3);
}

CaromPolygon
carom_plot_get_parallelogram (const CaromPlot *plot, CaromPoint corner, CaromPoint a, CaromPoint b)
{
  const CaromPoint corners[] = { corner, a, { a.x + b.x - corner.x, a.y + b.y - corner.y }, b };

  return get_part_in_sight (plot, corners, G_N_ELEMENTS (corners));
}

void
carom_plot_tint (const CaromPlot *plot, CaromPolygon region, CaromInk ink, double alpha)
{
  const CaromPen *pen = plot->pen;
  const CaromColor color = carom_ink_get_color (pen->palette, ink);

  for (guint i = 0; i < region.n_corners; i++)
    cairo_line_to (pen->cr, region.corners[i].x, region.corners[i].y);
  cairo_close_path (pen->cr);
  carom_pen_set_color (pen, color, alpha);
  cairo_fill_preserve (pen->cr);
  carom_pen_stroke (pen, carom_color_mix (pen->palette->floor, color, 0.7), 1.2 * plot->emphasis);
}

void
carom_plot_tag_area (CaromPlot *plot, CaromPolygon region, CaromInk ink, mpq_srcptr area)
{
  const CaromShown shown = carom_shown_mark (carom_show_number (area));
  g_autofree char *text = g_strdup_printf (
      _ ("area %s%s"), mpq_sgn (area) > 0 && shown.is_exact ? "+" : "", shown.text);
  g_autofree char *markup =
      g_markup_printf_escaped ("<span weight='bold' color='#%06x'>%s</span>",
                               carom_ink_get_color (plot->pen->palette, ink), text);

  carom_plot_tag (plot, region, 1.1, markup);
}

/* Bit i of @pattern is set for the positive side of line i. A region includes its edges. */
static gboolean
holds_last_point (const CaromPlot *plot, const CaromPlotLine *lines, guint n_lines, guint pattern)
{
  const CaromVertex point =
      carom_plot_get_vertex (plot, carom_figure_get_n_points (plot->picture->figure) - 1);

  for (guint i = 0; i < n_lines; i++)
    if (carom_lor_find_sign (carom_plot_get_vertex (plot, lines[i].from),
                             carom_plot_get_vertex (plot, lines[i].to),
                             point) == (pattern >> i & 1 ? -1 : 1))
      return FALSE;
  return TRUE;
}

/* A lone sign has the colour of its side, and one among others that of its line. */
void
carom_plot_mark_regions (CaromPlot *plot, const CaromPlotLine *lines, guint n_lines)
{
  for (guint pattern = 0; pattern < 1U << n_lines && n_lines > 0; pattern++)
    {
      if (plot->picture->labels_one_region && n_lines > 1 &&
          !holds_last_point (plot, lines, n_lines, pattern))
        continue;

      CaromPolygon region = carom_plot_get_whole (plot);
      g_autoptr (GString) markup = g_string_new (NULL);

      for (guint i = 0; i < n_lines; i++)
        {
          const int sign = pattern >> i & 1 ? 1 : -1;
          const CaromInk ink = n_lines == 1 ? carom_sign_get_ink (sign) : lines[i].ink;

          region =
              carom_plot_cut (plot, region, plot->at[lines[i].from], plot->at[lines[i].to], sign);
          g_string_append_printf (
              markup, "%s<span weight='bold' color='#%06x'>%s</span>", i > 0 ? "\u200a" : "",
              carom_ink_get_color (plot->pen->palette, ink), carom_sign_get_glyph (sign));
        }

      carom_plot_tag (plot, region, n_lines == 1 ? 3.6 : 1.6, markup->str);
    }
}
