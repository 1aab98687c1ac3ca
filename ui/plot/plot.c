#include "ui/plot/plot.h"

#include "ui/plot/inks.h"

#define LINE_WIDTH 3.0
#define CLIP_MARGIN 40
#define OBSTACLE_PITCH 14

/* A larger circle is left out; cairo would take long over it, and little of it could show. */
#define MAX_RADIUS 4000

void
carom_plot_init (CaromPlot *plot, const CaromPen *pen, const CaromViewport *viewport,
                 const CaromFigurePicture *picture)
{
  *plot = (CaromPlot){ pen, viewport, picture, carom_viewport_get_emphasis (viewport) };
  plot->n_handles = carom_figure_picture_get_n_handles (picture);
  for (guint handle = 0; handle < plot->n_handles; handle++)
    plot->at[handle] =
        carom_image_to_surface (picture, viewport, carom_handle_locate (picture->figure, handle));
  carom_label_layout_init (&plot->layout, carom_viewport_get_bounds (viewport));
}

void
carom_plot_clear (CaromPlot *plot)
{
  carom_label_layout_clear (&plot->layout);
  g_clear_pointer (&plot->labels, g_array_unref);
}

static gboolean
is_within (const CaromPlot *plot, CaromPoint point, double margin)
{
  return carom_rect_overlaps (carom_rect_grow (carom_viewport_get_bounds (plot->viewport), margin),
                              (CaromRect){ point.x, point.y });
}

gboolean
carom_plot_shows (const CaromPlot *plot, CaromPoint point)
{
  return is_within (plot, point, carom_handle_get_radius (plot->viewport));
}

/* Its tip stops short of the dot on a handle. */
static void
paint_arrow (const CaromPlot *plot, CaromPoint a, CaromPoint b, CaromColor color)
{
  const double gap = fmin (5 * plot->emphasis, carom_point_get_distance (a, b) / 2);

  carom_pen_trace_arrow (plot->pen, a, carom_point_along (b, carom_point_get_unit (a, b), -gap),
                         1.25 * LINE_WIDTH * plot->emphasis);
  carom_pen_fill (plot->pen, color, 1);
}

static void
keep_labels_off (CaromPlot *plot, CaromPoint a, CaromPoint b)
{
  const int n_points =
      (int) (carom_point_get_distance (a, b) / (OBSTACLE_PITCH * plot->emphasis)) + 1;

  for (int i = 0; i < n_points; i++)
    carom_label_layout_avoid (
        &plot->layout, carom_rect_around (carom_point_between (a, b, (i + 0.5) / n_points), 2, 2));
}

void
carom_plot_stroke (CaromPlot *plot, CaromPoint a, CaromPoint b, CaromInk ink, CaromStroke stroke)
{
  const CaromPen *pen = plot->pen;
  const CaromColor color = carom_ink_get_color (pen->palette, ink);
  const double width = LINE_WIDTH * plot->emphasis;

  if (!carom_segment_clip (
          &a, &b, stroke == CAROM_STROKE_ENDLESS,
          carom_rect_grow (carom_viewport_get_bounds (plot->viewport), CLIP_MARGIN)))
    return;
  if (stroke < CAROM_STROKE_THIN)
    keep_labels_off (plot, a, b);
  if (stroke == CAROM_STROKE_ARROW)
    {
      paint_arrow (plot, a, b, color);
      return;
    }

  cairo_move_to (pen->cr, a.x, a.y);
  cairo_line_to (pen->cr, b.x, b.y);
  if (stroke == CAROM_STROKE_DASHED)
    carom_pen_stroke_dashed (pen, color, 0.75 * width);
  else if (stroke == CAROM_STROKE_BAND)
    carom_pen_stroke (pen, carom_color_mix (pen->palette->floor, color, 0.45), 4.5 * width);
  else if (stroke == CAROM_STROKE_SOLID)
    carom_pen_stroke (pen, color, width);
  else
    carom_pen_stroke (
        pen,
        carom_color_mix (pen->palette->floor, color, stroke == CAROM_STROKE_FAINT ? 0.25 : 0.7),
        0.4 * width);
}

void
carom_plot_leg (CaromPlot *plot, CaromPoint from, CaromPoint to, CaromPoint shun, CaromInk ink,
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

void
carom_plot_mark_point (CaromPlot *plot, CaromPoint point, CaromPoint shun, CaromInk ink,
                       const char *text)
{
  const CaromRect spot = carom_rect_around (point, 22 * plot->emphasis, 22 * plot->emphasis);

  if (!carom_plot_shows (plot, point))
    return;

  carom_pen_trace_rect (plot->pen, spot, spot.width / 2);
  carom_pen_fill (plot->pen, carom_ink_get_color (plot->pen->palette, ink), 0.55);
  carom_label_layout_avoid (&plot->layout, spot);
  carom_plot_label (plot, point, shun, ink, "%s", text);
}

static gboolean
is_drawable (const CaromPlot *plot, CaromPoint centre, double radius)
{
  return radius > 0 && radius < MAX_RADIUS && is_within (plot, centre, radius);
}

void
carom_plot_circle (const CaromPlot *plot, CaromPoint centre, double radius, CaromInk ink)
{
  const CaromPalette *palette = plot->pen->palette;

  if (!is_drawable (plot, centre, radius))
    return;

  carom_pen_trace_circle (plot->pen, centre, radius);
  carom_pen_stroke (plot->pen,
                    carom_color_mix (palette->floor, carom_ink_get_color (palette, ink), 0.5),
                    1.2 * plot->emphasis);
}

static double
to_surface_angle (const CaromPlot *plot, double heading)
{
  return plot->picture->style.has_y_up ? -heading : heading;
}

CaromPoint
carom_plot_go (const CaromPlot *plot, CaromPoint from, double heading, double distance)
{
  return carom_point_along (
      from, (CaromPoint){ cos (heading), sin (to_surface_angle (plot, heading)) }, distance);
}

CaromPoint
carom_plot_arc (const CaromPlot *plot, CaromPoint centre, double radius, double start, double sweep,
                CaromInk ink)
{
  const CaromPen *pen = plot->pen;
  const CaromColor color = carom_ink_get_color (pen->palette, ink);
  const double width = 0.8 * LINE_WIDTH * plot->emphasis;
  const double head = copysign (fmin (6 * width / radius, fabs (sweep)), sweep);
  const double from = to_surface_angle (plot, start);
  const double to = to_surface_angle (plot, start + sweep - head / 2);

  if (sweep != 0 && is_drawable (plot, centre, radius))
    {
      cairo_new_path (pen->cr);
      cairo_arc (pen->cr, centre.x, centre.y, radius, fmin (from, to), fmax (from, to));
      carom_pen_stroke (pen, color, width);
      carom_pen_trace_arrow (pen, carom_plot_go (plot, centre, start + sweep - head, radius),
                             carom_plot_go (plot, centre, start + sweep, radius), 1.2 * width);
      carom_pen_fill (pen, color, 1);
    }

  return carom_plot_go (plot, centre, start + sweep / 2, radius);
}
