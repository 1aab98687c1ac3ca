/* The picture of the unit circle: at its true size about O, and magnified beside the figure. */

#include "ui/plot/heading-painter.h"

#include <glib/gi18n-lib.h>

/* The close-up's side as a share of the surface's width, and its circle's radius of that side. */
#define CLOSE_UP_SHARE 0.42
#define RADIUS_SHARE 0.33

/* It keeps clear of the grid's numbers. */
#define MARGIN 32
#define ROUNDING 8
#define CAPTION_SIZE 13

enum
{
  O,
  P,
};

/* The steps of the reason. */
enum
{
  STEP_DISTANCE = 1,
  STEP_SHARES,
  STEP_ARC,
};

/* On the side where the figure is not. */
static CaromRect
place_close_up (const CaromPlot *plot)
{
  const CaromViewport *viewport = plot->viewport;
  const double margin = round (MARGIN * plot->emphasis);
  const double side =
      round (fmax (fmin (CLOSE_UP_SHARE * viewport->width, viewport->height - 2 * margin), margin));
  const gboolean is_left = plot->at[O].x + plot->at[P].x >= viewport->width;

  return (CaromRect){ is_left ? margin : viewport->width - side - margin,
                      round ((viewport->height - side) / 2), side, side };
}

static void
draw_frame (CaromPlot *plot, CaromRect box)
{
  const CaromPen *pen = plot->pen;
  const double size = round (CAPTION_SIZE * plot->emphasis);
  const CaromRect caption = { box.x, box.y, box.width, 2 * size };

  carom_pen_trace_rect (pen, box, ROUNDING);
  carom_pen_fill_and_outline (pen, pen->palette->paper, pen->palette->grid, 1, FALSE);
  if (carom_label_layout_take (&plot->layout, caption))
    carom_pen_printf (pen, caption, size, pen->palette->faint_ink, "%s",
                      _ ("The unit circle, magnified"));
}

static void
label_share (CaromPlot *plot, CaromPoint anchor, CaromPoint shun, guint axis)
{
  const CaromShown share =
      carom_legs_measure (carom_plot_get_vertex (plot, O), carom_plot_get_vertex (plot, P))
          .shares[axis];

  carom_plot_label (plot, anchor, shun, CAROM_INK_FIRST + axis, "%s %s %s",
                    axis == 0 ? "cos" : "sin", carom_shown_get_relation (share), share.text);
}

static void
draw_close_up (CaromPlot *plot, CaromHeading heading)
{
  const CaromRect box = place_close_up (plot);
  const CaromPoint centre = carom_rect_get_centre (box);
  const double radius = RADIUS_SHARE * box.width;

  draw_frame (plot, box);
  for (int quarter = 0; quarter < 4; quarter++)
    carom_plot_stroke (plot, centre, carom_plot_go (plot, centre, quarter * G_PI_2, 1.15 * radius),
                       CAROM_INK_PLAIN, CAROM_STROKE_FAINT);

  const CaromPoint end = carom_plot_unit_step (plot, centre, radius, heading);
  const CaromPoint across = { (centre.x + end.x) / 2, centre.y };
  const CaromPoint along = { centre.x, (centre.y + end.y) / 2 };

  /* The sine is named on the y axis, where its label leaves the arc clear. */
  carom_plot_stroke (plot, centre, (CaromPoint){ centre.x, end.y }, CAROM_INK_SECOND,
                     CAROM_STROKE_SOLID);
  carom_plot_stroke (plot, (CaromPoint){ centre.x, end.y }, end, CAROM_INK_SECOND,
                     CAROM_STROKE_FAINT);
  carom_plot_stroke (plot, centre, end, CAROM_INK_PLAIN, CAROM_STROKE_ARROW);
  label_share (plot, across, (CaromPoint){ across.x, end.y }, 0);
  label_share (plot, along, (CaromPoint){ end.x, along.y }, 1);
  carom_plot_label (plot, carom_point_between (centre, end, 0.5), (CaromPoint){ end.x, centre.y },
                    CAROM_INK_PLAIN, "1");
  if (carom_plot_has_reached (plot, STEP_ARC))
    carom_plot_label (
        plot, carom_plot_arc (plot, centre, radius, 0, heading.radians, CAROM_ANGLE_INK), centre,
        CAROM_ANGLE_INK, "%s",
        carom_shown_mark (carom_show_angle (heading.degrees, heading.is_exact, CAROM_RADIANS))
            .text);
}

static void
draw (CaromPlot *plot)
{
  const CaromHeading heading =
      carom_heading_find (carom_plot_get_vertex (plot, O), carom_plot_get_vertex (plot, P));

  if (!heading.is_defined)
    return;

  if (carom_plot_has_reached (plot, STEP_SHARES))
    {
      draw_close_up (plot, heading);
      carom_plot_unit_step (plot, plot->at[O], plot->viewport->scale, heading);
    }
  if (carom_plot_has_reached (plot, STEP_DISTANCE))
    {
      carom_plot_heading_legs (plot);
      carom_plot_distance (plot);
    }
  carom_plot_stroke (plot, plot->at[O], plot->at[P], CAROM_INK_PLAIN, CAROM_STROKE_ARROW);
}

/* For the circle, and for the close-up on the left. */
static void
widen (CaromBounds *bounds, const CaromFigure *figure)
{
  carom_bounds_include_circle (bounds, carom_handle_locate (figure, O), 1);
  bounds->min.x -= 1.3 * fmax (bounds->max.x - bounds->min.x, bounds->max.y - bounds->min.y);
}

const CaromFigurePainter carom_heading_reason_painters[] = {
  { draw, .widen = widen },
};
