/* The plane's grid, or the ticks of two number lines. */

#include "ui/plot/plot.h"

#include "core/geometry/scratch.h"

#define TEXT_SIZE 12
#define MIN_NUMBER_PITCH 56
#define TICK 10

typedef enum
{
  RULER_X,
  RULER_Y,
  RULER_UPPER,
  RULER_LOWER,
} Ruler;

/* A line of the grid, or a tick. */
typedef struct
{
  Ruler ruler;
  CaromSpacing spacing;
  double multiple; /* Of the spacing. */
  double pitch;    /* The spacing on the surface. */
  CaromPoint at;
} Mark;

typedef void (*MarkFunc) (CaromPlot *plot, const Mark *mark);

static void
for_each_on_ruler (CaromPlot *plot, Ruler ruler, MarkFunc func)
{
  const CaromFigurePicture *picture = plot->picture;
  const CaromSpot origin = { 0, ruler == RULER_LOWER };
  const CaromViewport viewport =
      carom_figure_picture_get_viewport_at (picture, plot->viewport, origin);
  const CaromSpacing spacing = carom_figure_picture_get_snap (picture, &viewport).grid;
  const double step = carom_spacing_to_double (spacing);
  const CaromSpot start = carom_figure_picture_to_spot (picture, &viewport, (CaromPoint){ 0, 0 });
  const CaromSpot end = carom_figure_picture_to_spot (
      picture, &viewport, (CaromPoint){ viewport.width, viewport.height });
  const double first = ceil ((ruler == RULER_Y ? fmin (start.y, end.y) : start.x) / step);
  const double pitch = step * viewport.scale;
  const int n_marks = (int) ((ruler == RULER_Y ? viewport.height : viewport.width) / pitch) + 1;

  for (int i = 0; i < n_marks; i++)
    {
      const double value = (first + i) * step;
      const CaromPoint at = carom_image_to_surface (
          picture, plot->viewport,
          ruler == RULER_Y ? (CaromSpot){ 0, value } : (CaromSpot){ value, origin.y });

      func (plot, &(Mark){ ruler, spacing, first + i, pitch,
                           carom_rect_clamp (
                               carom_rect_grow (carom_viewport_get_bounds (&viewport), 10), at) });
    }
}

static void
for_each_mark (CaromPlot *plot, MarkFunc func)
{
  const CaromFigurePainter *painter = carom_figure_get_painter (plot->picture->figure);

  if (painter->align == NULL)
    {
      for_each_on_ruler (plot, RULER_X, func);
      for_each_on_ruler (plot, RULER_Y, func);
      return;
    }

  for_each_on_ruler (plot, RULER_UPPER, func);
  /* The result could be read off it. */
  if (carom_plot_has_reached (plot, painter->result_step))
    for_each_on_ruler (plot, RULER_LOWER, func);
}

static void
paint_line (CaromPlot *plot, const Mark *mark)
{
  const gboolean is_tick = mark->ruler >= RULER_UPPER;
  const double width = mark->multiple == 0 ? 2 : 1;
  const double tick = round (TICK * plot->emphasis);
  CaromRect line = { round (mark->at.x - width / 2), 0, width, plot->viewport->height };

  if (mark->ruler == RULER_Y)
    line = (CaromRect){ 0, round (mark->at.y - width / 2), plot->viewport->width, width };
  else if (is_tick)
    line = (CaromRect){ line.x, mark->at.y - tick, width, 2 * tick };

  carom_pen_trace_rect (plot->pen, line, 0);
  carom_pen_fill (plot->pen, plot->pen->palette->grid, is_tick || mark->multiple == 0 ? 0.7 : 0.22);
}

/* How many marks there are to each number, so that the numbers are round and well apart. */
static int
get_stride (const CaromPlot *plot, const Mark *mark)
{
  const double least = MIN_NUMBER_PITCH * plot->emphasis / mark->pitch;

  if (least <= 1)
    return 1;
  return least <= 2 || mark->spacing.digit == 5 ? 2 : 5;
}

static void
write_number (CaromPlot *plot, const Mark *mark)
{
  g_auto (CaromRational) value;

  mpq_init (value);
  carom_number_set_scaled (value, mark->multiple * mark->spacing.digit, mark->spacing.exponent);

  const CaromShown number = carom_show_decimal (value);

  /* Rounded, neighbours would read alike. */
  if (fmod (mark->multiple, get_stride (plot, mark)) != 0 || !number.is_exact)
    return;

  const double size = round (TEXT_SIZE * plot->emphasis);
  const CaromRect text = carom_pen_measure (plot->pen, number.text, size);
  const double reach = round (TICK * plot->emphasis) + text.height / 2;
  const CaromPoint centres[] = {
    [RULER_X] = { mark->at.x, 4 + text.height / 2 },
    [RULER_Y] = { 4 + text.width / 2, mark->at.y },
    [RULER_UPPER] = { mark->at.x, mark->at.y - reach },
    [RULER_LOWER] = { mark->at.x, mark->at.y + reach },
  };
  CaromRect box = carom_rect_around (centres[mark->ruler], text.width, text.height);

  box.x = round (box.x);
  box.y = round (box.y);
  if (carom_label_layout_take (&plot->layout, box))
    carom_pen_write (plot->pen, box, size, plot->pen->palette->faint_ink, number.text);
}

static void
name_axes (CaromPlot *plot)
{
  const char *text = plot->picture->style.has_y_up ? "<b>x →   y ↑</b>" : "<b>x →   y ↓</b>";
  const double size = round (1.2 * TEXT_SIZE * plot->emphasis);
  CaromRect box = carom_rect_grow (carom_pen_measure (plot->pen, text, size), 4);

  /* In a corner at the foot, whichever is clear. */
  const double lefts[] = { plot->viewport->width - box.width - 6, 3 * size };

  box.y = plot->viewport->height - box.height - 6;
  for (guint i = 0; i < G_N_ELEMENTS (lefts); i++)
    {
      box.x = lefts[i];
      if (carom_label_layout_take (&plot->layout, box))
        {
          carom_pen_write (plot->pen, box, size, plot->pen->palette->faint_ink, text);
          return;
        }
    }
}

void
carom_plot_grid (CaromPlot *plot)
{
  for_each_mark (plot, paint_line);
}

void
carom_plot_label_grid (CaromPlot *plot)
{
  if (carom_figure_get_painter (plot->picture->figure)->align == NULL)
    name_axes (plot);
  for_each_mark (plot, write_number);
}
