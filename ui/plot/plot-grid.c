#include "ui/plot/plot.h"

#include "core/geometry/scratch.h"

#define TEXT_SIZE 12
#define MIN_NUMBER_PITCH 64

typedef enum
{
  AXIS_X,
  AXIS_Y,
} Axis;

static double
get_spot_part (CaromSpot spot, Axis axis)
{
  return axis == AXIS_X ? spot.x : spot.y;
}

static void
write_number (CaromPlot *plot, Axis axis, double position, const char *text)
{
  const double size = round (TEXT_SIZE * plot->emphasis);
  CaromRect box = carom_pen_measure (plot->pen, text, size);

  box.x = axis == AXIS_X ? round (position - box.width / 2) : 4;
  box.y = axis == AXIS_X ? 4 : round (position - box.height / 2);
  if (carom_label_layout_take (&plot->layout, box))
    carom_pen_write (plot->pen, box, size, plot->pen->palette->faint_ink, text);
}

static void
write_multiple (CaromPlot *plot, Axis axis, double position, CaromSpacing spacing, double multiple)
{
  g_auto (CaromRational) value;

  mpq_init (value);
  carom_number_set_scaled (value, multiple * spacing.digit, spacing.exponent);

  const CaromShown text = carom_shown_mark (carom_show_number (value));

  write_number (plot, axis, position, text.text);
}

static void
paint_lines (CaromPlot *plot, Axis axis, gboolean numbers)
{
  const CaromViewport *viewport = plot->viewport;
  const CaromSpacing spacing = carom_figure_picture_get_snap (plot->picture, viewport).grid;
  const double step = carom_spacing_to_double (spacing);
  const double start = get_spot_part (
      carom_figure_picture_to_spot (plot->picture, viewport, (CaromPoint){ 0, 0 }), axis);
  const double end = get_spot_part (
      carom_figure_picture_to_spot (plot->picture, viewport,
                                    (CaromPoint){ viewport->width, viewport->height }),
      axis);
  const int n_lines =
      (int) ((axis == AXIS_X ? viewport->width : viewport->height) / (step * viewport->scale)) + 1;
  const int stride = step * viewport->scale < MIN_NUMBER_PITCH * plot->emphasis ? 2 : 1;

  for (int i = 0; i < n_lines; i++)
    {
      const double multiple = ceil (fmin (start, end) / step) + i;
      const CaromPoint point = carom_image_to_surface (
          plot->picture, viewport, (CaromSpot){ multiple * step, multiple * step });
      const double position =
          CLAMP (axis == AXIS_X ? point.x : point.y, -10, viewport->width + viewport->height);
      const double width = multiple == 0 ? 2 : 1;
      const double edge = round (position - width / 2);

      if (numbers && fmod (multiple, stride) == 0)
        write_multiple (plot, axis, position, spacing, multiple);
      if (numbers)
        continue;

      carom_pen_trace_rect (plot->pen,
                            axis == AXIS_X ? (CaromRect){ edge, 0, width, viewport->height }
                                           : (CaromRect){ 0, edge, viewport->width, width },
                            0);
      carom_pen_fill (plot->pen, plot->pen->palette->grid, multiple == 0 ? 0.7 : 0.22);
    }
}

static void
name_axes (CaromPlot *plot)
{
  const char *text = plot->picture->style.has_y_up ? "<b>x →   y ↑</b>" : "<b>x →   y ↓</b>";
  const double size = round (1.2 * TEXT_SIZE * plot->emphasis);
  CaromRect box = carom_rect_grow (carom_pen_measure (plot->pen, text, size), 4);

  box.x = plot->viewport->width - box.width - 6;
  box.y = plot->viewport->height - box.height - 6;
  if (carom_label_layout_take (&plot->layout, box))
    carom_pen_write (plot->pen, box, size, plot->pen->palette->faint_ink, text);
}

void
carom_plot_grid (CaromPlot *plot)
{
  const Axis last =
      carom_figure_get_painter (plot->picture->figure)->has_no_plane ? AXIS_X : AXIS_Y;

  for (Axis axis = AXIS_X; axis <= last; axis++)
    paint_lines (plot, axis, FALSE);
  for (Axis axis = AXIS_X; axis <= last; axis++)
    paint_lines (plot, axis, TRUE);
  if (last == AXIS_Y)
    name_axes (plot);
}
