/* From a pointer's move to a figure's finished picture, beside one translucent fill of the surface.
 * A missed target is printed, not failed, since it may only mean a busy machine. */

#include "core/figures/comparison.h"
#include "core/figures/presets.h"
#include "core/figures/working.h"
#include "ui/plot/figure-painter.h"
#include "ui/plot/patch-painter.h"

#define WIDTH 1920
#define HEIGHT 1080
#define N_MOVES 200
#define TARGET_MS 8.0
#define TARGET_RATIO 4.0

static int
compare_spans (const void *a, const void *b)
{
  return (int) (*(const GTimeSpan *) a - *(const GTimeSpan *) b);
}

static double
get_percentile (GTimeSpan spans[N_MOVES], int percent)
{
  qsort (spans, N_MOVES, sizeof spans[0], compare_spans);

  const GTimeSpan span = spans[N_MOVES * percent / 100];

  return (double) span / G_TIME_SPAN_MILLISECOND;
}

static void
consult_machines (const CaromPen *pen, const CaromFigure *figure)
{
  CaromPatch patch;

  for (CaromMachine machine = 0; machine < CAROM_N_MACHINES; machine++)
    {
      CaromComparison comparison = carom_figure_compare (figure, machine);

      carom_comparison_clear (&comparison);
    }

  if (figure->kind == CAROM_FIGURE_LOR &&
      carom_patch_find (&patch, carom_figure_get_point (figure, 0),
                        carom_figure_get_point (figure, 1), carom_figure_get_point (figure, 2)))
    carom_paint_patch (pen, 480, 480 * CAROM_PATCH_RATIO, &patch, FALSE);
}

/* With snapping off, so that every move gives new numbers to lay out. */
static void
move_and_paint (const CaromPen *pen, const CaromViewport *viewport, CaromFigurePicture picture,
                int move)
{
  const double angle = 2 * G_PI * move / N_MOVES;
  const CaromPoint pointer = { WIDTH * (0.5 + 0.3 * cos (angle)),
                               HEIGHT * (0.5 + 0.3 * sin (angle)) };
  const CaromSnap snap = carom_picture_get_snap (&picture, viewport);
  g_autoptr (CaromFigure) moved = carom_handle_drag (
      picture.figure, picture.selected, carom_picture_to_spot (&picture, viewport, pointer), &snap);

  carom_working_free (carom_working_new (moved, FALSE));
  picture.figure = moved;
  carom_paint_figure (pen, viewport, &picture);
  if (carom_figure_has_machines (moved))
    consult_machines (pen, moved);
}

static void
measure (const CaromPen *pen, CaromFigureKind kind)
{
  g_autoptr (CaromFigure) figure = carom_preset_load (kind, 0);
  const CaromFigurePicture picture = {
    figure, { .shows_differing_signs = TRUE }, CAROM_ALL_STAGES, 1
  };
  CaromViewport viewport = { WIDTH, HEIGHT, .is_endless = TRUE };
  GTimeSpan fills[N_MOVES];
  GTimeSpan moves[N_MOVES];

  carom_viewport_fit (&viewport, carom_picture_get_world (&picture));
  for (int i = 0; i < N_MOVES; i++)
    {
      const gint64 start = g_get_monotonic_time ();

      carom_pen_set_color (pen, pen->palette->accent, 0.5);
      cairo_paint (pen->cr);
      fills[i] = g_get_monotonic_time () - start;
      move_and_paint (pen, &viewport, picture, i);
      moves[i] = g_get_monotonic_time () - start - fills[i];
    }

  const double median = get_percentile (moves, 50);
  const double fill = get_percentile (fills, 50);

  g_print ("%-9s median %.2f ms, 95%% %.2f ms; fill %.2f ms; ratio %.1f: %s\n",
           carom_figure_types[kind].name, median, get_percentile (moves, 95), fill, median / fill,
           median < TARGET_MS && median < TARGET_RATIO * fill ? "met" : "MISSED");
}

int
main (void)
{
  g_autoptr (CaromTypesetter) typesetter = carom_typesetter_new ("Cantarell");
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  const CaromPen pen = { cairo_create (surface), carom_palette_get (FALSE, FALSE), typesetter };

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    measure (&pen, kind);

  cairo_destroy (pen.cr);
  cairo_surface_destroy (surface);
  return 0;
}
