/* From a pointer's move to a figure's finished picture, beside one translucent fill of the surface.
 */

#include "core/figures/comparison.h"
#include "core/figures/presets.h"
#include "core/figures/working.h"
#include "tests/bench/gauges.h"
#include "ui/plot/figure-painter.h"
#include "ui/plot/rounding-grid-painter.h"

#define WIDTH 1920
#define HEIGHT 1080
#define N_MOVES 200
#define TARGET_MS 8.0
#define TARGET_RATIO 4.0

static void
consult_machines (const CaromPen *pen, const CaromFigure *figure)
{
  CaromRoundingGrid grid;

  for (CaromMachine machine = 0; machine < CAROM_N_MACHINES; machine++)
    {
      CaromComparison comparison = carom_figure_compare (figure, machine);

      carom_comparison_clear (&comparison);
    }

  if (figure->kind == CAROM_FIGURE_LOR &&
      carom_rounding_grid_find (&grid, carom_figure_get_point (figure, 0),
                                carom_figure_get_point (figure, 1),
                                carom_figure_get_point (figure, 2)))
    carom_paint_rounding_grid (pen, 480, 480 * CAROM_ROUNDING_GRID_RATIO, &grid, FALSE);
}

/* With snapping off, so that every move gives new numbers to lay out. */
static void
move_and_paint (const CaromPen *pen, const CaromViewport *viewport, CaromFigurePicture picture,
                int move)
{
  const double angle = 2 * G_PI * move / N_MOVES;
  const CaromPoint pointer = { WIDTH * (0.5 + 0.3 * cos (angle)),
                               HEIGHT * (0.5 + 0.3 * sin (angle)) };
  const CaromSnap snap = carom_figure_picture_get_snap (&picture, viewport);
  g_autoptr (CaromFigure) moved =
      carom_handle_drag (picture.figure, picture.selected,
                         carom_figure_picture_to_spot (&picture, viewport, pointer), &snap);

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
  double fills[N_MOVES];
  double moves[N_MOVES];

  carom_viewport_fit (&viewport, carom_figure_picture_get_world (&picture));
  for (int i = 0; i < N_MOVES; i++)
    {
      const double start = carom_get_processor_time ();

      carom_pen_set_color (pen, pen->palette->accent, 0.5);
      cairo_paint (pen->cr);
      fills[i] = carom_get_processor_time () - start;
      move_and_paint (pen, &viewport, picture, i);
      moves[i] = carom_get_processor_time () - start - fills[i];
    }

  const double median = carom_get_percentile (moves, N_MOVES, 50);
  const double fill = carom_get_percentile (fills, N_MOVES, 50);

  g_print ("%-9s median %.2f ms, 95%% %.2f ms; fill %.2f ms; ratio %.1f: %s\n",
           carom_figure_types[kind]->name, median, carom_get_percentile (moves, N_MOVES, 95), fill,
           median / fill, carom_judge (median < TARGET_MS && median < TARGET_RATIO * fill));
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
