#include "ui/plot/plot.h"

#define MIN_GRID_PIXELS 28
#define WORLD_MARGIN 0.25
#define LEAST_WORLD 1e-90
#define WORLD_OF_A_POINT 8.0

/* The heights of MAP's two lines, as shares of the surface's. */
#define MAP_TOP 0.32
#define MAP_GAP 0.4

#define MAP_RESULT_STEP 5
#define OFFSET_RESULT_STEP 2

static const struct
{
  void (*shade) (CaromPlot *plot); /* Under the grid. */
  void (*draw) (CaromPlot *plot);
} painters[CAROM_N_FIGURES] = {
  [CAROM_FIGURE_MAP] = { carom_shade_map, carom_draw_map },
  [CAROM_FIGURE_LOR] = { carom_shade_lor, carom_draw_lor },
  [CAROM_FIGURE_HEADING] = { NULL, carom_draw_heading },
  [CAROM_FIGURE_OFFSET] = { NULL, carom_draw_offset },
  [CAROM_FIGURE_CONE] = { carom_shade_cone, carom_draw_cone },
  [CAROM_FIGURE_TRIANGLE] = { carom_shade_triangle, carom_draw_triangle },
  [CAROM_FIGURE_CROSS] = { carom_shade_cross, carom_draw_cross },
};

/* A viewport's y always grows downwards. */
static double
get_y_sense (const CaromFigurePicture *picture)
{
  return picture->style.has_y_up ? -1 : 1;
}

CaromPoint
carom_image_to_surface (const CaromFigurePicture *picture, const CaromViewport *viewport,
                        CaromSpot spot)
{
  CaromPoint point =
      carom_viewport_to_surface (viewport, (CaromPoint){ spot.x, get_y_sense (picture) * spot.y });

  if (picture->figure->kind == CAROM_FIGURE_MAP)
    point.y = round (viewport->height * (MAP_TOP + MAP_GAP * spot.y));
  return point;
}

CaromSpot
carom_figure_picture_to_spot (const CaromFigurePicture *picture, const CaromViewport *viewport,
                              CaromPoint surface)
{
  const CaromPoint point = carom_viewport_to_world (viewport, surface);

  return (CaromSpot){ point.x, get_y_sense (picture) * point.y };
}

CaromSnap
carom_figure_picture_get_snap (const CaromFigurePicture *picture, const CaromViewport *viewport)
{
  return (
      CaromSnap){ picture->style,
                  carom_spacing_at_least (MIN_GRID_PIXELS * carom_viewport_get_emphasis (viewport) /
                                          viewport->scale),
                  1 / viewport->scale };
}

guint
carom_figure_picture_get_n_handles (const CaromFigurePicture *picture)
{
  const guint n_handles = carom_figure_get_n_handles (picture->figure);

  if (picture->figure->kind == CAROM_FIGURE_MAP && picture->stage < MAP_RESULT_STEP)
    return CAROM_MAP_Y2;
  if (picture->figure->kind == CAROM_FIGURE_OFFSET && picture->stage < OFFSET_RESULT_STEP)
    return MIN (n_handles, CAROM_OFFSET_ANGLE_HANDLE);
  return n_handles;
}

double
carom_handle_get_radius (const CaromViewport *viewport)
{
  return 15 * carom_viewport_get_emphasis (viewport);
}

static void
include (CaromSpot box[2], CaromSpot spot)
{
  box[0] = (CaromSpot){ fmin (box[0].x, spot.x), fmin (box[0].y, spot.y) };
  box[1] = (CaromSpot){ fmax (box[1].x, spot.x), fmax (box[1].y, spot.y) };
}

/* What reaches beyond the handles: LOR's parallelogram, the circles of the angles, and the regions
 * behind a cone's apex and a triangle's corners. */
static void
include_shapes (CaromSpot box[2], const CaromFigure *figure)
{
  const CaromSpot first = carom_handle_locate (figure, 0);
  const CaromSpot second = carom_handle_locate (figure, 1);
  double radius = 0;

  if (figure->kind == CAROM_FIGURE_LOR)
    {
      const CaromSpot p = carom_handle_locate (figure, 2);

      include (box, (CaromSpot){ p.x + second.x - first.x, p.y + second.y - first.y });
    }
  else if (figure->kind == CAROM_FIGURE_CONE)
    radius = 0.3 * hypot (second.x - first.x, second.y - first.y);
  else if (figure->kind == CAROM_FIGURE_TRIANGLE)
    {
      const CaromSpot reach = { (box[1].x - box[0].x) / 7, (box[1].y - box[0].y) / 7 };

      include (box, (CaromSpot){ box[0].x - reach.x, box[0].y - reach.y });
      include (box, (CaromSpot){ box[1].x + reach.x, box[1].y + reach.y });
    }
  else if (figure->kind == CAROM_FIGURE_HEADING)
    radius = 0.8 * hypot (second.x - first.x, second.y - first.y);
  else if (figure->kind == CAROM_FIGURE_OFFSET)
    radius = carom_number_to_place (figure->values[CAROM_OFFSET_RADIUS]);

  include (box, (CaromSpot){ first.x - radius, first.y - radius });
  include (box, (CaromSpot){ first.x + radius, first.y + radius });
}

CaromRect
carom_figure_picture_get_world (const CaromFigurePicture *picture)
{
  const CaromFigure *figure = picture->figure;
  CaromSpot box[2] = { carom_handle_locate (figure, 0), carom_handle_locate (figure, 0) };

  for (guint handle = 1; handle < carom_figure_get_n_handles (figure); handle++)
    include (box, carom_handle_locate (figure, handle));
  include_shapes (box, figure);

  const CaromPoint centre = { (box[0].x + box[1].x) / 2,
                              get_y_sense (picture) * (box[0].y + box[1].y) / 2 };
  const double width = box[1].x - box[0].x;
  const double height = figure->kind == CAROM_FIGURE_MAP ? 0 : box[1].y - box[0].y;
  const double size = fmax (width, height);
  const double margin = size > LEAST_WORLD ? 2 * WORLD_MARGIN * size : WORLD_OF_A_POINT;

  return carom_rect_around (centre, width + margin, height + margin);
}

/* Handles that coincide are drawn as rings within rings, so that none is hidden. */
static void
paint_handle (const CaromPlot *plot, guint handle)
{
  const CaromPen *pen = plot->pen;
  const CaromPoint at = plot->at[handle];
  const gboolean is_selected = handle == plot->picture->selected;
  const CaromColor color = is_selected ? pen->palette->accent : pen->palette->ink;
  double radius = carom_handle_get_radius (plot->viewport);

  for (guint earlier = 0; earlier < handle; earlier++)
    if (carom_point_get_distance (plot->at[earlier], at) < 1)
      radius += 4 * plot->emphasis;
  if (!carom_plot_shows (plot, at))
    return;

  carom_pen_trace_circle (pen, at, radius);
  carom_pen_set_color (pen, color, is_selected ? 0.22 : 0.08);
  cairo_fill_preserve (pen->cr);
  carom_pen_stroke (pen, color, (is_selected ? 2.5 : 1) * plot->emphasis);
  carom_pen_trace_circle (pen, at, 4.5 * plot->emphasis);
  carom_pen_fill_and_outline (pen, color, pen->palette->paper, plot->emphasis, FALSE);
}

static void
label_handles (CaromPlot *plot)
{
  const double reach = carom_handle_get_radius (plot->viewport);
  CaromPoint middle = { 0, 0 };

  for (guint handle = 0; handle < plot->n_handles; handle++)
    {
      middle = carom_point_along (middle, plot->at[handle], 1.0 / plot->n_handles);
      carom_label_layout_avoid (&plot->layout,
                                carom_rect_around (plot->at[handle], 1.6 * reach, 1.6 * reach));
      carom_label_layout_reserve (&plot->layout,
                                  carom_rect_around (plot->at[handle], reach, reach));
    }

  for (guint handle = 0; handle < plot->n_handles; handle++)
    {
      g_autofree char *text = carom_handle_describe (plot->picture->figure, handle);
      const CaromPoint at = plot->at[handle];
      const double outwards = atan2 (
          at.y - middle.y, plot->picture->figure->kind == CAROM_FIGURE_MAP ? 0 : at.x - middle.x);

      /* Straight out from a triangle's corner is a region, which needs the room for its signs. */
      carom_plot_name (
          plot, at, outwards + (plot->picture->figure->kind == CAROM_FIGURE_TRIANGLE ? G_PI_2 : 0),
          text, handle == plot->picture->selected);
    }
}

void
carom_paint_figure (const CaromPen *pen, const CaromViewport *viewport,
                    const CaromFigurePicture *picture)
{
  const CaromFigure *figure = picture->figure;
  g_auto (CaromPlot) plot;

  carom_plot_init (&plot, pen, viewport, picture);
  carom_pen_set_color (pen, pen->palette->floor, 1);
  cairo_paint (pen->cr);
  if (painters[figure->kind].shade != NULL)
    painters[figure->kind].shade (&plot);
  carom_plot_grid (&plot);

  label_handles (&plot);
  painters[figure->kind].draw (&plot);
  for (guint handle = 0; handle < plot.n_handles; handle++)
    paint_handle (&plot, handle);
  carom_plot_paint_labels (&plot);
}
