/* What is painted straight on a bitmap must look like what cairo draws. */

#include "core/bounce/maze-private.h"
#include "core/sim/cursor.h"
#include "core/system/system.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "ui/paint/ball-painter.h"
#include "ui/paint/bitmap.h"
#include "ui/paint/maze-painter.h"

#define WIDTH 300
#define HEIGHT 200

typedef void (*Picture) (const CaromPen *pen, gconstpointer data);

typedef struct
{
  CaromTypesetter *typesetter;
  CaromStamps *stamps;
  const CaromPalette *palette;
  int density;
} Desk;

static void
set_up (Desk *desk, gconstpointer density)
{
  *desk = (Desk){ carom_typesetter_new ("Cantarell"), carom_stamps_new (),
                  carom_palette_get (FALSE, FALSE), GPOINTER_TO_INT (density) };
}

static void
tear_down (Desk *desk, gconstpointer density)
{
  carom_stamps_free (desk->stamps);
  carom_typesetter_free (desk->typesetter);
}

static cairo_surface_t *
paint (const Desk *desk, gboolean uses_bitmap, Picture picture, gconstpointer data)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH * desk->density,
                                                         HEIGHT * desk->density);

  cairo_surface_set_device_scale (surface, desk->density, desk->density);

  const CaromBitmap bitmap = carom_bitmap_wrap (surface, desk->stamps);
  const CaromPen pen = { cairo_create (surface), desk->palette, desk->typesetter,
                         .bitmap = uses_bitmap ? &bitmap : NULL };

  carom_pen_set_color (&pen, 0xc08040, 1);
  cairo_paint (pen.cr);
  picture (&pen, data);
  cairo_destroy (pen.cr);
  return surface;
}

/* The share of the channels in which the two ways of painting differ by more than @slack. */
static double
compare (const Desk *desk, Picture picture, gconstpointer data, int slack)
{
  cairo_surface_t *quick = paint (desk, TRUE, picture, data);
  cairo_surface_t *plain = paint (desk, FALSE, picture, data);
  const guchar *a = cairo_image_surface_get_data (quick);
  const guchar *b = cairo_image_surface_get_data (plain);
  const int size = cairo_image_surface_get_stride (quick) * cairo_image_surface_get_height (quick);
  int n_unlike = 0;

  for (int i = 0; i < size; i++)
    n_unlike += abs (a[i] - b[i]) > slack;
  cairo_surface_destroy (quick);
  cairo_surface_destroy (plain);
  return (double) n_unlike / size;
}

static void
paint_disc (const CaromPen *pen, const CaromMark *mark)
{
  carom_pen_trace_circle (pen, (CaromPoint){ mark->span, 0 }, mark->size);
  carom_pen_fill (pen, mark->color ^ pen->palette->ink, mark->variant / 2.0);
}

/* Over every edge too, with marks that differ from each other in one member only. */
static void
stamp_discs (const CaromPen *pen, gconstpointer data)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < 64; i++)
    {
      const CaromMark mark = { paint_disc, i & 1 ? 9 : 14.5, i & 2 ? 0 : 7, i & 4 ? 0xff : 0xff00,
                               i & 8 ? 1 : 2 };
      const int x = g_rand_int_range (rand, -20, WIDTH + 20);
      const int y = g_rand_int_range (rand, -20, HEIGHT + 20);

      carom_pen_stamp (pen, &mark, (CaromPoint){ x, y });
    }
}

static void
test_stamps (Desk *desk, gconstpointer density)
{
  g_assert_cmpfloat (compare (desk, stamp_discs, NULL, 24), ==, 0);

  desk->palette = carom_palette_get (TRUE, FALSE);
  g_assert_cmpfloat (compare (desk, stamp_discs, NULL, 24), ==, 0);

  desk->density++;
  g_assert_cmpfloat (compare (desk, stamp_discs, NULL, 24), ==, 0);
}

typedef struct
{
  CaromViewport viewport;
  CaromBalls balls;
} Scene;

static void
paint_maze (const CaromPen *pen, gconstpointer data)
{
  const Scene *scene = data;
  g_auto (CaromMazePainter) painter = { 0 };

  carom_maze_painter_paint (&painter, pen, &scene->viewport, scene->balls.setup->maze,
                            (CaromFateMap){ NULL });
}

static void
paint_balls (const CaromPen *pen, gconstpointer data)
{
  const Scene *scene = data;

  carom_paint_balls (pen, &scene->viewport, &scene->balls);
}

/* At these scales the middles of pixels, where marks go, are on whole pixels of the surface. */
static void
test_scenes (Desk *desk, gconstpointer density)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (CaromSimulation) simulation = carom_sample_six_balls (CAROM_ARTICLE_RULES);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  g_autoptr (CaromReadings) readings = carom_readings_new ();
  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (simulation));

  for (guint round = 0; round < 24; round++)
    {
      Scene scene = {
        { WIDTH, HEIGHT, .scale = 2 << round % 5 },
        { setup, cursor->state, readings, round % 6,
          CAROM_OVERLAY_ARROW | CAROM_OVERLAY_TRAIL | CAROM_OVERLAY_PROBES },
      };

      for (int frame = g_rand_int_range (rand, 20, 60); frame > 0; frame--)
        carom_cursor_run_frame (cursor);
      carom_readings_set (readings, cursor->state, setup);
      scene.viewport.centre = carom_balls_locate (&scene.balls, scene.balls.selected);

      g_assert_cmpfloat (compare (desk, paint_maze, &scene, 0), ==, 0);
      /* Only the ends of a trail's legs are cut differently. */
      g_assert_cmpfloat (compare (desk, paint_balls, &scene, 32), <, 0.0005);
    }
}

typedef struct
{
  CaromMazePainter *painter;
  CaromViewport viewport;
  CaromMaze *maze;
} Repainting;

static void
repaint_maze (const CaromPen *pen, gconstpointer data)
{
  const Repainting *repainting = data;

  carom_maze_painter_paint (repainting->painter, pen, &repainting->viewport, repainting->maze,
                            (CaromFateMap){ NULL });
}

static GBytes *
get_repainted_pixels (const Desk *desk, Repainting repainting)
{
  cairo_surface_t *surface = paint (desk, TRUE, repaint_maze, &repainting);
  GBytes *pixels = g_bytes_new (cairo_image_surface_get_data (surface),
                                (gsize) cairo_image_surface_get_stride (surface) * HEIGHT);

  cairo_surface_destroy (surface);
  return pixels;
}

/* A painter redoes only the rows that an edit changed. Zoomed out, one new pixel must still show.
 */
static void
test_edits (Desk *desk, gconstpointer density)
{
  static const double scales[] = { 0.25, 0.25, 1, 0.25, 0.125, 0.125 };
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_auto (CaromMazePainter) kept = { 0 };

  for (guint round = 0; round < 4 * G_N_ELEMENTS (scales); round++)
    {
      const CaromViewport viewport = {
        WIDTH, HEIGHT, { 136, 96 }, scales[round % G_N_ELEMENTS (scales)]
      };
      g_autoptr (CaromMaze) empty = carom_maze_new (279, 191);
      g_autoptr (CaromMaze) maze = carom_maze_copy (empty);
      g_auto (CaromMazePainter) fresh = { 0 };

      carom_maze_set_wall (maze, round == 0 ? 278 : g_rand_int_range (rand, 0, 279),
                           round == 0 ? 190 : g_rand_int_range (rand, 0, 191), TRUE);

      g_autoptr (GBytes) got = get_repainted_pixels (desk, (Repainting){ &kept, viewport, maze });
      g_autoptr (GBytes) expected =
          get_repainted_pixels (desk, (Repainting){ &fresh, viewport, maze });
      g_autoptr (GBytes) bare =
          get_repainted_pixels (desk, (Repainting){ &fresh, viewport, empty });

      g_assert_true (g_bytes_equal (got, expected));
      g_assert_false (g_bytes_equal (got, bare));
    }
}

int
main (int argc, char **argv)
{
  carom_system_prepare ();
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/bitmap/stamps", Desk, GINT_TO_POINTER (1), set_up, test_stamps, tear_down);
  g_test_add ("/bitmap/scenes", Desk, GINT_TO_POINTER (1), set_up, test_scenes, tear_down);
  g_test_add ("/bitmap/scenes-at-double-density", Desk, GINT_TO_POINTER (2), set_up, test_scenes,
              tear_down);
  g_test_add ("/bitmap/edits", Desk, GINT_TO_POINTER (1), set_up, test_edits, tear_down);
  return g_test_run ();
}
