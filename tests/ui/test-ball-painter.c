/* What is painted about the balls of Six Balls, without a window. */

#include "core/debug/timeline.h"
#include "core/system/system.h"
#include "tests/support/samples.h"
#include "ui/paint/ball-painter.h"
#include "ui/paint/maze-painter.h"

#define WIDTH 640
#define HEIGHT 400

typedef struct
{
  CaromScene *scene;
  CaromTimeline *timeline;
  CaromCursor *cursor;
  CaromReadings *readings;
  CaromBalls balls;
  CaromViewport viewport;
  cairo_surface_t *surface;
  GString *texts; /* All that was written, each between bars. */
} Easel;

static void
set_up (Easel *easel, gconstpointer program)
{
  CaromScene *scene = carom_sample_example ("six-balls");
  g_autoptr (CaromSimulation) simulation = g_object_ref (carom_scene_get_simulation (scene));

  if (program != NULL)
    simulation = carom_sample_with_program (g_steal_pointer (&simulation), program);

  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (simulation));

  *easel = (Easel){ scene,
                    carom_timeline_new (simulation),
                    carom_cursor_new (simulation),
                    carom_readings_new (),
                    .viewport = { WIDTH, HEIGHT },
                    .surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT),
                    .texts = g_string_new (NULL) };
  easel->balls = (CaromBalls){ setup, easel->cursor->state, easel->readings };
  carom_viewport_fit (&easel->viewport,
                      (CaromRect){ 0, 0, setup->maze->width, setup->maze->height });
  carom_readings_set (easel->readings, easel->cursor->state, setup);
}

static void
tear_down (Easel *easel, gconstpointer data)
{
  g_string_free (easel->texts, TRUE);
  cairo_surface_destroy (easel->surface);
  carom_readings_free (easel->readings);
  carom_cursor_free (easel->cursor);
  carom_timeline_free (easel->timeline);
  g_object_unref (easel->scene);
}

/* At 60 frames a second, so that look-ups are held as they are in the window. */
static void
play (Easel *easel, guint n_frames)
{
  for (guint frame = 1; frame <= n_frames; frame++)
    {
      carom_timeline_seek (easel->timeline, easel->cursor, carom_moment_after_frame (frame),
                           CAROM_NO_DEADLINE);
      carom_readings_advance (easel->readings, easel->cursor->state, easel->balls.setup,
                              frame * G_TIME_SPAN_SECOND / 60);
    }
}

static void
note_text (gpointer texts, cairo_t *cr, PangoLayout *layout)
{
  g_string_append_printf (texts, "|%s|", pango_layout_get_text (layout));
}

static void
paint (Easel *easel, CaromOverlays overlays)
{
  g_autoptr (CaromTypesetter) typesetter = carom_typesetter_new ("Cantarell");
  g_auto (CaromMazePainter) painter = { 0 };
  const CaromPen pen = { cairo_create (easel->surface), carom_palette_get (FALSE, FALSE),
                         typesetter, easel->viewport.least_text };

  g_string_truncate (easel->texts, 0);
  carom_typesetter_watch (typesetter, note_text, easel->texts);
  easel->balls.overlays = overlays;
  carom_maze_painter_paint (&painter, &pen, &easel->viewport, easel->balls.setup->maze,
                            (CaromFateMap){ NULL });
  carom_paint_balls (&pen, &easel->viewport, &easel->balls);
  cairo_destroy (pen.cr);
  cairo_surface_flush (easel->surface);
}

static guint
count_texts (const Easel *easel, const char *text)
{
  guint n = 0;

  for (const char *at = easel->texts->str; (at = strstr (at, text)) != NULL; at++)
    n++;
  return n;
}

/* In the square that a ball's probes take up. */
static guint
count_wall_about (const Easel *easel, guint ball)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (easel->surface);
  const CaromPixel centre = carom_point_to_pixel (
      carom_viewport_to_surface (&easel->viewport, carom_balls_locate (&easel->balls, ball)));
  const int reach = 13;
  guint n = 0;

  for (int y = centre.y - reach; y <= centre.y + reach; y++)
    for (int x = centre.x - reach; x <= centre.x + reach; x++)
      n += (pixels[y * WIDTH + x] & 0xffffff) == carom_palette_get (FALSE, FALSE)->wall;
  return n;
}

static void
test_a_clear_probe_is_not_drawn_on_a_wall (Easel *easel, gconstpointer data)
{
  paint (easel, 0);
  g_assert_cmpuint (count_wall_about (easel, 3), >, 0);
  paint (easel, CAROM_OVERLAY_PROBES);
  for (guint ball = 0; ball < 6; ball++)
    g_assert_cmpuint (count_wall_about (easel, ball), ==, 0);
}

static void
test_a_contact_shows_its_wall_and_look_up (Easel *easel, gconstpointer data)
{
  play (easel, 20);
  paint (easel, CAROM_OVERLAY_PROBES | CAROM_OVERLAY_MASK | CAROM_OVERLAY_LOOK_UP);
  g_assert_cmpuint (count_texts (easel, "|0111 = 7\ntable[7][2] = 6|"), ==, 1);
  g_assert_cmpuint (count_wall_about (easel, 1), >, 0);
}

static void
test_masks_are_quiet_at_first (Easel *easel, gconstpointer data)
{
  paint (easel, CAROM_OVERLAY_ALL & ~CAROM_OVERLAY_NUMBER);
  g_assert_cmpstr (easel->texts->str, ==, "|0000||0000||0000||0000||0000||0000|");
}

static void
test_large_labels_leave_the_maze_in_sight (Easel *easel, gconstpointer data)
{
  guint n_held = 0;

  play (easel, 60);
  for (guint ball = 0; ball < 6; ball++)
    n_held += carom_readings_get (easel->readings, ball)->has_cell;
  g_assert_cmpuint (n_held, >=, 5);

  easel->viewport.least_text = 20;
  paint (easel, CAROM_OVERLAY_LOOK_UP);
  g_assert_cmpuint (count_texts (easel, "table["), >=, 1);
  g_assert_cmpuint (count_texts (easel, "table["), <=, 2);
}

/* Ball 1 goes from (50, 32) to (38, 38), two pixels across for each one down. */
static void
test_a_trail_follows_any_slope (Easel *easel, gconstpointer program)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (easel->surface);
  const guint32 floor = carom_palette_get (FALSE, FALSE)->floor;
  const CaromPixel on_path =
      carom_point_to_pixel (carom_viewport_locate_pixel (&easel->viewport, (CaromPixel){ 48, 33 }));
  const CaromPixel on_diagonal =
      carom_point_to_pixel (carom_viewport_locate_pixel (&easel->viewport, (CaromPixel){ 48, 28 }));

  play (easel, 6);
  paint (easel, CAROM_OVERLAY_TRAIL);
  g_assert_cmphex (pixels[on_path.y * WIDTH + on_path.x] & 0xffffff, !=, floor);
  g_assert_cmphex (pixels[on_diagonal.y * WIDTH + on_diagonal.x] & 0xffffff, ==, floor);
}

static const struct
{
  const char *name;
  const char *source;
} wild_programs[] = {
  { "stands-still", "" },
  { "teleports", "x, y = (x * 37 + 11) % 200, (y * 53 + 7) % 150" },
  { "throws-far", "x = math.maxinteger\ny = math.mininteger\nwall(x, y)" },
  { "leaves-and-returns", "x = x - 1e9\nwall(x, y)\nx = x + 1e9" },
  { "reads-only-a-row", "row = table[3]\ndirection = 0" },
  { "fails-after-moving", "x = 1e6\ndirection = table[0][0]" },
  { "probes-everywhere", "for i = 1, 300 do wall(x + i % 9, y + i * i) end" },
};

static void
test_a_wild_program_keeps_its_balls_in_sight (Easel *easel, gconstpointer program)
{
  const CaromMaze *maze = easel->balls.setup->maze;
  const CaromRect bounds = { -1, -1, maze->width + 2, maze->height + 2 };

  for (guint i = 0; i < 6; i++)
    {
      if (i < 4)
        carom_cursor_run_step (easel->cursor);
      else
        carom_cursor_run_frame (easel->cursor);
      carom_readings_set (easel->readings, easel->cursor->state, easel->balls.setup);
      paint (easel, CAROM_OVERLAY_ALL);
      g_assert_cmpuint (count_texts (easel, "|1|"), >=, 1);
      for (guint ball = 0; ball < 6; ball++)
        g_assert_true (carom_rect_overlaps (
            bounds, carom_rect_around (carom_balls_locate (&easel->balls, ball), 0.1, 0.1)));
    }
}

int
main (int argc, char **argv)
{
  carom_system_prepare ();
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/balls/a-clear-probe-is-not-drawn-on-a-wall", Easel, NULL, set_up,
              test_a_clear_probe_is_not_drawn_on_a_wall, tear_down);
  g_test_add ("/balls/a-contact-shows-its-wall-and-look-up", Easel, NULL, set_up,
              test_a_contact_shows_its_wall_and_look_up, tear_down);
  g_test_add ("/balls/masks-are-quiet-at-first", Easel, NULL, set_up, test_masks_are_quiet_at_first,
              tear_down);
  g_test_add ("/balls/large-labels-leave-the-maze-in-sight", Easel, NULL, set_up,
              test_large_labels_leave_the_maze_in_sight, tear_down);
  g_test_add ("/balls/a-trail-follows-any-slope", Easel, "x, y = x - 2, y + 1", set_up,
              test_a_trail_follows_any_slope, tear_down);
  for (guint i = 0; i < G_N_ELEMENTS (wild_programs); i++)
    {
      g_autofree char *path = g_strconcat ("/balls/wild/", wild_programs[i].name, NULL);

      g_test_add (path, Easel, wild_programs[i].source, set_up,
                  test_a_wild_program_keeps_its_balls_in_sight, tear_down);
    }
  return g_test_run ();
}
