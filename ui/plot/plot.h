/* What the figures' painters draw with. Points are on the surface, and may be far outside it. */

#pragma once

#include "core/figures/working.h"
#include "ui/paint/label-layout.h"
#include "ui/plot/figure-painter.h"
#include "ui/plot/polygon.h"

/* A length that is less is drawn as none. */
#define CAROM_LEAST_WORLD 1e-90

typedef struct _CaromPlot CaromPlot;

/* The least box that holds some spots. */
typedef struct
{
  CaromSpot min, max;
} CaromBounds;

/* How a kind of figure is drawn, beside its grid and handles. Only draw() is required. */
typedef struct _CaromFigurePainter CaromFigurePainter;

struct _CaromFigurePainter
{
  void (*draw) (CaromPlot *plot);
  void (*shade) (CaromPlot *plot); /* Under the grid. */

  /* Makes room for what reaches beyond the handles. */
  void (*widen) (CaromBounds *bounds, const CaromFigure *figure);

  /* This handle is the last, and is hidden until the working has reached this step. */
  guint result_handle, result_step;

  guint question_stage; /* How many steps are part of the question, on a worksheet. */
  double label_turn;    /* Of the handles' names from straight outwards, in radians. */

  /* For a figure that has no plane, but two number lines at y = 0 and y = 1. */
  CaromAlignment (*align) (const CaromFigure *figure);

  /* One for each of the figure's reasons. Only their draw(), shade() and widen() count. */
  const CaromFigurePainter *reasons;
};

#define CAROM_DECLARE_PAINTER(KIND, name) \
  extern const CaromFigurePainter carom_figure_painter_##name;
CAROM_FOR_EACH_FIGURE (CAROM_DECLARE_PAINTER)

const CaromFigurePainter *carom_figure_get_painter (const CaromFigure *figure);

extern const CaromFigurePainter carom_lor_reason_painters[];
extern const CaromFigurePainter carom_heading_reason_painters[];
extern const CaromFigurePainter carom_cross_reason_painters[];

void carom_bounds_include (CaromBounds *bounds, CaromSpot spot);
void carom_bounds_include_circle (CaromBounds *bounds, CaromSpot centre, double radius);

/* The fourth corner of the one that the figure's first two points make with @point. */
void carom_bounds_include_parallelogram (CaromBounds *bounds, const CaromFigure *figure,
                                         guint point);

struct _CaromPlot
{
  const CaromPen *pen;
  const CaromViewport *viewport;
  const CaromFigurePicture *picture;
  double emphasis;

  CaromPoint at[CAROM_MAX_HANDLES];
  guint n_handles;

  CaromLabelLayout layout;
  GArray *labels;
};

typedef enum
{
  CAROM_STROKE_SOLID,
  CAROM_STROKE_ARROW,
  CAROM_STROKE_DASHED,
  CAROM_STROKE_THIN,
  CAROM_STROKE_FAINT,
  CAROM_STROKE_ENDLESS, /* Thin, through both points. */
  CAROM_STROKE_BAND,    /* Broad and pale. */
} CaromStroke;

/* From one handle to another. */
typedef struct
{
  guint from, to;
  CaromInk ink;
} CaromPlotLine;

void carom_plot_init (CaromPlot *plot, const CaromPen *pen, const CaromViewport *viewport,
                      const CaromFigurePicture *picture);
void carom_plot_clear (CaromPlot *plot);

gboolean carom_plot_shows (const CaromPlot *plot, CaromPoint point);

/* Whether a step of the working, from 1, is shown. */
static inline gboolean
carom_plot_has_reached (const CaromPlot *plot, guint step)
{
  return plot->picture->stage >= step;
}

static inline CaromVertex
carom_plot_get_vertex (const CaromPlot *plot, guint point)
{
  return carom_figure_get_point (plot->picture->figure, point);
}

/* --- Strokes, in plot.c --- */

void carom_plot_stroke (CaromPlot *plot, CaromPoint a, CaromPoint b, CaromInk ink,
                        CaromStroke stroke);
void carom_plot_circle (const CaromPlot *plot, CaromPoint centre, double radius, CaromInk ink);

/* A disc on a point that is a result, labelled on the side away from @shun. */
void carom_plot_mark_point (CaromPlot *plot, CaromPoint point, CaromPoint shun, CaromInk ink,
                            const char *text);

/* A dashed line along an axis, labelled "@name = @length" on the side away from @shun. */
void carom_plot_leg (CaromPlot *plot, CaromPoint from, CaromPoint to, CaromPoint shun, CaromInk ink,
                     const char *name, mpq_srcptr length);

/* These take headings, in radians. The arc ends in an arrow, and returns its middle. */
CaromPoint carom_plot_go (const CaromPlot *plot, CaromPoint from, double heading, double distance);
CaromPoint carom_plot_arc (const CaromPlot *plot, CaromPoint centre, double radius, double start,
                           double sweep, CaromInk ink);

/* --- Regions, in plot-regions.c --- */

CaromPolygon carom_plot_get_whole (const CaromPlot *plot);

/* The part with this LOR @sign, whichever way y runs. */
CaromPolygon carom_plot_cut (const CaromPlot *plot, CaromPolygon polygon, CaromPoint a,
                             CaromPoint b, int sign);

/* With a share of @color in the floor's. It is opaque, which is much the quicker. */
void carom_plot_shade (const CaromPlot *plot, CaromPolygon polygon, CaromColor color, double share);
void carom_plot_shade_sides (const CaromPlot *plot, CaromPlotLine line);

/* The part in sight of a triangle, or of the parallelogram with sides from @corner to @a and @b. */
CaromPolygon carom_plot_get_triangle (const CaromPlot *plot, CaromPoint a, CaromPoint b,
                                      CaromPoint c);
CaromPolygon carom_plot_get_parallelogram (const CaromPlot *plot, CaromPoint corner, CaromPoint a,
                                           CaromPoint b);

/* Outlines a region, and tints it so that what is under it shows. */
void carom_plot_tint (const CaromPlot *plot, CaromPolygon region, CaromInk ink, double alpha);

/* Such as "area +18", in a region if there is room. */
void carom_plot_tag_area (CaromPlot *plot, CaromPolygon region, CaromInk ink, mpq_srcptr area);

/* Marks each region that the lines make with its signs. */
void carom_plot_mark_regions (CaromPlot *plot, const CaromPlotLine *lines, guint n_lines);

/* --- Labels, in plot-labels.c. They are placed last, off the lines where they can be. --- */

/* A handle's, in bold. */
void carom_plot_name (CaromPlot *plot, CaromPoint anchor, double angle, const char *text,
                      gboolean is_selected);

/* Beside @anchor, on the side away from @shun. */
void carom_plot_label (CaromPlot *plot, CaromPoint anchor, CaromPoint shun, CaromInk ink,
                       const char *format, ...) G_GNUC_PRINTF (5, 6);

/* On a level arrow of this @length, or beside it if that would hide the arrow. */
void carom_plot_label_on (CaromPlot *plot, CaromPoint middle, double length, CaromPoint shun,
                          CaromInk ink, const char *text);

/* Markup in the middle of a region, if there is room. @size is a multiple of the usual. */
void carom_plot_tag (CaromPlot *plot, CaromPolygon region, double size, const char *markup);
void carom_plot_paint_labels (CaromPlot *plot);

/* --- The grid, in plot-grid.c --- */

void carom_plot_grid (CaromPlot *plot);

/* After the labels, in the room that they leave. */
void carom_plot_label_grid (CaromPlot *plot);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromPlot, carom_plot_clear)
