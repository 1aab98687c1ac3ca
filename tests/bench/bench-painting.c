/* Painting the maze and its balls with every overlay, beside scaling the maze alone.
 * Given a folder, it leaves the last picture of each run there. */

#include "core/bounce/maze-private.h"
#include "core/sim/cursor.h"
#include "tests/bench/crowds.h"
#include "tests/bench/gauges.h"
#include "tests/bench/maze-alone.h"
#include "tests/support/samples.h"
#include "ui/paint/ball-painter.h"
#include "ui/paint/bitmap.h"
#include "ui/paint/maze-painter.h"

#define N_FRAMES 400
#define FRAME_TIME (G_TIME_SPAN_SECOND / 60)

/* Plays from frame 0 with empty caches, as the window does. */
static void
measure (CaromSimulation *simulation, double target, const char *folder)
{
  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (simulation));
  g_autoptr (CaromTypesetter) typesetter = carom_typesetter_new ("Cantarell");
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CAROM_BENCH_WIDTH, CAROM_BENCH_HEIGHT);
  g_autoptr (CaromStamps) stamps = carom_stamps_new ();
  const CaromBitmap bitmap = carom_bitmap_wrap (surface, stamps);
  const CaromPen pen = { cairo_create (surface), carom_palette_get (FALSE, FALSE), typesetter,
                         .bitmap = &bitmap };
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  g_autoptr (CaromReadings) readings = carom_readings_new ();
  const CaromBalls balls = { setup, cursor->state, readings, 0, CAROM_OVERLAY_ALL };
  g_auto (CaromMazePainter) painter = { 0 };
  CaromViewport viewport = { CAROM_BENCH_WIDTH, CAROM_BENCH_HEIGHT };
  double paintings[N_FRAMES];
  double scalings[N_FRAMES];

  carom_viewport_fit (&viewport, (CaromRect){ 0, 0, setup->maze->width, setup->maze->height });
  carom_readings_set (readings, cursor->state, setup);
  carom_maze_painter_paint (&painter, &pen, &viewport, setup->maze, (CaromFateMap){ NULL });
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      scalings[frame] = carom_time_maze_alone (pen.cr, painter.image);

      const double start = carom_get_processor_time ();

      carom_cursor_run_frame (cursor);
      carom_readings_advance (readings, cursor->state, setup, frame * FRAME_TIME);
      carom_maze_painter_paint (&painter, &pen, &viewport, setup->maze, (CaromFateMap){ NULL });
      carom_paint_grid (&pen, &viewport, setup->maze);
      carom_paint_balls (&pen, &viewport, &balls);
      paintings[frame] = carom_get_processor_time () - start;
    }

  const double median = carom_get_percentile (paintings, N_FRAMES, 50);
  const double baseline = carom_get_percentile (scalings, N_FRAMES, 50);

  g_print ("%5u balls: median %.2f ms, 95%% %.2f ms; the maze alone %.2f ms; ratio %.2f: %s\n",
           setup->starts->len, median, carom_get_percentile (paintings, N_FRAMES, 95), baseline,
           median / baseline, carom_judge (median <= target * baseline));
  if (folder != NULL)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u-balls.png", folder, setup->starts->len);

      cairo_surface_write_to_png (surface, path);
    }
  cairo_destroy (pen.cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_autoptr (CaromSimulation) six = carom_sample_six_balls (CAROM_ARTICLE_RULES);
  g_autoptr (CaromSimulation) hundred = carom_crowd_new (100, 320, 200);
  g_autoptr (CaromSimulation) thousand = carom_crowd_new (1000, 320, 200);
  g_autoptr (CaromSimulation) most = carom_crowd_new (10000, 320, 200);

  measure (six, 1.5, argv[1]);
  measure (hundred, 4, argv[1]);
  measure (thousand, 4, argv[1]);
  measure (most, 4 * 12, argv[1]);
  return 0;
}
