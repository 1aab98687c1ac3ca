#include "ui/plot/plot.h"
#include "ui/plot/wrong-place-painter.h"

#define WORLD_OF_A_POINT 8.0
#define FURTHEST 1e110

/* The least side of the grid's squares. Whole numbers are kept in reach for longer. */
#define MIN_GRID_PIXELS 28
#define MIN_UNIT_PIXELS 12

/* Round a figure, as shares of its size. Labels are wider than they are high. */
#define MARGIN_ACROSS 0.22
#define MARGIN_DOWN 0.15

/* The heights of two number lines, as shares of the surface's. */
#define LINES_TOP 0.22
#define LINES_GAP 0.56

#define LIST_PAINTER(KIND, name) [KIND] = &carom_figure_painter_##name,

const CaromFigurePainter *
carom_figure_get_painter (const CaromFigure *figure)
{
  static const CaromFigurePainter *const painters[] = { CAROM_FOR_EACH_FIGURE (LIST_PAINTER) };

  return painters[figure->kind];
}

/* The one that draws the picture's reason, if it has one. */
static const CaromFigurePainter *
get_painter (const CaromFigurePicture *picture)
{
  const CaromFigurePainter *painter = carom_figure_get_painter (picture->figure);

  return picture->reason != NULL
             ? &painter->reasons[picture->reason - picture->figure->type->reasons]
             : painter;
}

/* A viewport's y always grows downwards. */
static double
get_y_sense (const CaromFigurePicture *picture)
{
  return picture->style.has_y_up ? -1 : 1;
}

static gboolean
has_plane (const CaromFigure *figure)
{
  return carom_figure_get_painter (figure)->align == NULL;
}

CaromAlignment
carom_figure_find_alignment (const CaromFigure *figure)
{
  return has_plane (figure) ? (CaromAlignment){ 0 }
                            : carom_figure_get_painter (figure)->align (figure);
}

static CaromAlignment
get_alignment (const CaromFigurePicture *picture)
{
  return picture->alignment.stretch > 0 ? picture->alignment
                                        : carom_figure_find_alignment (picture->figure);
}

static gboolean
is_on_lower_line (const CaromFigurePicture *picture, CaromSpot spot)
{
  return !has_plane (picture->figure) && spot.y > 0;
}

CaromViewport
carom_figure_picture_get_viewport_at (const CaromFigurePicture *picture,
                                      const CaromViewport *viewport, CaromSpot spot)
{
  CaromViewport own = *viewport;

  if (is_on_lower_line (picture, spot))
    {
      const CaromAlignment alignment = get_alignment (picture);
      const double centre =
          alignment.lower + (viewport->centre.x - alignment.upper) / alignment.stretch;

      own.centre = (CaromPoint){ CLAMP (centre, -FURTHEST, FURTHEST), 0 };
      own.scale = CLAMP (viewport->scale * alignment.stretch, 1 / FURTHEST, FURTHEST);
    }
  return own;
}

CaromPoint
carom_image_to_surface (const CaromFigurePicture *picture, const CaromViewport *viewport,
                        CaromSpot spot)
{
  const CaromViewport own = carom_figure_picture_get_viewport_at (picture, viewport, spot);
  CaromPoint point =
      carom_viewport_to_surface (&own, (CaromPoint){ spot.x, get_y_sense (picture) * spot.y });

  if (!has_plane (picture->figure))
    point.y = round (viewport->height * (LINES_TOP + LINES_GAP * spot.y));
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
  const double pixel = 1 / viewport->scale;
  const double least = MIN_GRID_PIXELS * carom_viewport_get_emphasis (viewport) * pixel;

  return (CaromSnap){
    picture->style,
    carom_spacing_at_least (viewport->scale >= MIN_UNIT_PIXELS ? fmin (least, 1) : least), pixel
  };
}

CaromSight
carom_figure_picture_get_sight (const CaromFigurePicture *picture, const CaromViewport *viewport)
{
  const CaromSnap snap = carom_figure_picture_get_snap (picture, viewport);
  const CaromSpot a = carom_figure_picture_to_spot (picture, viewport, (CaromPoint){ 0, 0 });
  const CaromSpot b = carom_figure_picture_to_spot (
      picture, viewport, (CaromPoint){ viewport->width, viewport->height });

  return (CaromSight){ { a.x, fmin (a.y, b.y) }, { b.x, fmax (a.y, b.y) }, snap.pixel, snap.grid };
}

guint
carom_figure_picture_get_n_handles (const CaromFigurePicture *picture)
{
  const CaromFigurePainter *painter = carom_figure_get_painter (picture->figure);
  const guint n_handles = carom_figure_get_n_handles (picture->figure);

  return picture->stage < painter->result_step ? MIN (n_handles, painter->result_handle)
                                               : n_handles;
}

double
carom_handle_get_radius (const CaromViewport *viewport)
{
  return 15 * carom_viewport_get_emphasis (viewport);
}

void
carom_bounds_include (CaromBounds *bounds, CaromSpot spot)
{
  bounds->min = (CaromSpot){ fmin (bounds->min.x, spot.x), fmin (bounds->min.y, spot.y) };
  bounds->max = (CaromSpot){ fmax (bounds->max.x, spot.x), fmax (bounds->max.y, spot.y) };
}

void
carom_bounds_include_circle (CaromBounds *bounds, CaromSpot centre, double radius)
{
  carom_bounds_include (bounds, (CaromSpot){ centre.x - radius, centre.y - radius });
  carom_bounds_include (bounds, (CaromSpot){ centre.x + radius, centre.y + radius });
}

void
carom_bounds_include_parallelogram (CaromBounds *bounds, const CaromFigure *figure, guint point)
{
  const CaromSpot a = carom_handle_locate (figure, 0);
  const CaromSpot b = carom_handle_locate (figure, 1);
  const CaromSpot p = carom_handle_locate (figure, point);

  carom_bounds_include (bounds, (CaromSpot){ p.x + b.x - a.x, p.y + b.y - a.y });
}

/* With the lower of two number lines in the upper's numbers. */
static CaromSpot
locate_in_world (const CaromFigurePicture *picture, guint handle)
{
  const CaromSpot spot = carom_handle_locate (picture->figure, handle);

  if (!is_on_lower_line (picture, spot))
    return spot;

  const CaromAlignment alignment = get_alignment (picture);
  const double x = alignment.upper + (spot.x - alignment.lower) * alignment.stretch;

  return (CaromSpot){ CLAMP (x, -FURTHEST, FURTHEST), 0 };
}

CaromRect
carom_figure_picture_get_world (const CaromFigurePicture *picture)
{
  const CaromFigure *figure = picture->figure;
  const CaromFigurePainter *painter = get_painter (picture);
  CaromBounds bounds = { locate_in_world (picture, 0), locate_in_world (picture, 0) };

  for (guint handle = 1; handle < carom_figure_get_n_handles (figure); handle++)
    carom_bounds_include (&bounds, locate_in_world (picture, handle));
  if (painter->widen != NULL)
    painter->widen (&bounds, figure);

  const CaromPoint centre = { (bounds.min.x + bounds.max.x) / 2,
                              get_y_sense (picture) * (bounds.min.y + bounds.max.y) / 2 };
  const double width = bounds.max.x - bounds.min.x;
  const double height = bounds.max.y - bounds.min.y;
  const double size = fmax (width, height);

  if (size <= CAROM_LEAST_WORLD)
    return carom_rect_around (centre, WORLD_OF_A_POINT, WORLD_OF_A_POINT);
  return carom_rect_around (centre, width + 2 * MARGIN_ACROSS * size,
                            has_plane (figure) ? height + 2 * MARGIN_DOWN * size
                                               : MARGIN_DOWN * size);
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

  if (!plot->picture->hides_handles)
    {
      carom_pen_trace_circle (pen, at, radius);
      carom_pen_set_color (pen, color, is_selected ? 0.22 : 0.08);
      cairo_fill_preserve (pen->cr);
      carom_pen_stroke (pen, color, (is_selected ? 2.5 : 1) * plot->emphasis);
    }
  carom_pen_trace_circle (pen, at, 4.5 * plot->emphasis);
  carom_pen_fill_and_outline (pen, color, pen->palette->paper, plot->emphasis, FALSE);
}

static void
label_handles (CaromPlot *plot, const CaromFigurePainter *painter)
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
      g_autofree char *text =
          carom_handle_describe_in (plot->picture->figure, handle, plot->picture->style.angle_unit);
      const CaromPoint at = plot->at[handle];
      const double outwards =
          atan2 (at.y - middle.y, has_plane (plot->picture->figure) ? at.x - middle.x : 0);

      carom_plot_name (plot, at, outwards + painter->label_turn, text,
                       handle == plot->picture->selected);
    }
}

void
carom_paint_figure (const CaromPen *pen, const CaromViewport *viewport,
                    const CaromFigurePicture *picture)
{
  const CaromFigurePainter *painter = get_painter (picture);
  g_auto (CaromPlot) plot;

  carom_plot_init (&plot, pen, viewport, picture);
  carom_pen_set_color (pen, pen->palette->floor, 1);
  cairo_paint (pen->cr);
  if (painter->shade != NULL)
    painter->shade (&plot);
  carom_plot_grid (&plot);
  if (picture->wrong_places != NULL)
    carom_plot_wrong_areas (&plot, picture->wrong_places);

  label_handles (&plot, painter);
  painter->draw (&plot);
  if (picture->wrong_places != NULL)
    carom_plot_wrong_marks (&plot, picture->wrong_places);
  for (guint handle = 0; handle < plot.n_handles; handle++)
    paint_handle (&plot, handle);
  carom_plot_paint_labels (&plot);
  carom_plot_label_grid (&plot);
}
