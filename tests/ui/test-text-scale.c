/* Painted text follows the desktop's text scale at once, and exported pictures do not. */

#include "tests/support/harness.h"
#include "tests/ui/fixture.h"
#include "tests/ui/text-survey.h"
#include "ui/common/canvas.h"
#include "ui/common/text-scale.h"

#define LARGE 1.5

static void
set_desktop (const char *font, double scale)
{
  g_object_set (gtk_settings_get_default (), "gtk-font-name", font, "gtk-xft-dpi",
                (int) (96 * 1024 * scale), NULL);
  settle ();
}

static void
test_factor (Fixture *fixture, gconstpointer data)
{
  static const struct
  {
    const char *font;
    double scale, factor;
  } desktops[] = {
    { "Cantarell 11", 1.25, 1.25 }, { "Cantarell 16.5", 1, 1.5 }, { "Cantarell 8.25", 2, 1.5 },
    { "Cantarell 22px", 2, 1.5 },   { "Cantarell 9", 1, 1 },      { "Cantarell 11", 1, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (desktops); i++)
    {
      set_desktop (desktops[i].font, desktops[i].scale);
      g_assert_cmpfloat_with_epsilon (carom_widget_get_text_scale (find ("Maze")),
                                      desktops[i].factor, 0.001);
    }

  set_desktop ("Cantarell 11", 1.25);
  activate ("win.present", NULL);
  g_assert_cmpfloat (carom_widget_get_text_scale (find ("Maze")), ==, 1);
  set_desktop ("Cantarell 11", 1);
}

typedef struct
{
  const char *name;
  const char *example; /* NULL for the figures. */
  const char *owner;   /* The type of a widget around the picture. */
} Picture;

static const Picture pictures[] = {
  { "maze", "six-balls", "CaromCanvas" },         { "table", "one-floor", "CaromTableView" },
  { "magnifier", "one-floor", "CaromBallPanel" }, { "timeline", "one-floor", "CaromScrubber" },
  { "game", "asteroid", "CaromCanvas" },          { "figure", NULL, "CaromCanvas" },
};

/* The mean size of the text that is painted inside widgets of a type. */
static double
measure_painted_text (const Fixture *fixture, const char *owner)
{
  g_autoptr (GArray) lines = survey_text (GTK_WIDGET (fixture->window));
  double sum = 0;
  guint n_lines = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const TextLine *line = &g_array_index (lines, TextLine, i);

      if (CAROM_IS_DRAWING (line->widget) &&
          gtk_widget_get_ancestor (line->widget, g_type_from_name (owner)) != NULL)
        {
          sum += text_line_get_size (line);
          n_lines++;
        }
    }
  g_assert_cmpuint (n_lines, >, 0);
  return sum / n_lines;
}

static void
test_picture (gconstpointer data)
{
  const Picture *picture = data;
  Fixture fixture;

  fixture_set_up (&fixture, picture->example);
  if (picture->example == NULL)
    carom_pages_turn_to (carom_window_get_pages (fixture.window), G_TYPE_NONE);
  gtk_window_set_default_size (GTK_WINDOW (fixture.window), 1100, 760);
  settle ();

  const double usual = measure_painted_text (&fixture, picture->owner);

  set_desktop ("Cantarell 11", LARGE);
  g_assert_cmpfloat_with_epsilon (measure_painted_text (&fixture, picture->owner) / usual, LARGE,
                                  0.25);
  set_desktop ("Cantarell 11", 1);
  fixture_tear_down (&fixture, NULL);
}

static void
paint (gpointer canvas, const CaromPen *pen, double width, double height)
{
  carom_pen_write (pen, (CaromRect){ 0, 0, width, height },
                   14 * carom_viewport_get_emphasis (carom_canvas_get_viewport (canvas)),
                   pen->palette->ink, "Word");
}

static GBytes *
export_canvas (CaromCanvas *canvas)
{
  g_autoptr (CaromArtwork) artwork = carom_canvas_export (canvas, paint, canvas);

  return carom_artwork_encode (artwork, CAROM_FORMAT_PNG, NULL);
}

static GBytes *
photograph_canvas (CaromCanvas *canvas)
{
  g_autoptr (GdkTexture) texture = photograph (GTK_WIDGET (canvas));

  return gdk_texture_save_to_png_bytes (texture);
}

/* Alone in its window, so that only the setting can make it paint again. */
static void
test_screen_and_export (void)
{
  CaromCanvas *canvas = g_object_new (CAROM_TYPE_CANVAS, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", canvas, "decorated", FALSE, NULL);

  carom_drawing_set_paint_func (carom_canvas_get_drawing (canvas), paint, canvas);
  gtk_window_present (window);

  g_autoptr (GBytes) usual_screen = photograph_canvas (canvas);
  g_autoptr (GBytes) usual_file = export_canvas (canvas);

  set_desktop ("Cantarell 11", LARGE);

  g_autoptr (GBytes) large_screen = photograph_canvas (canvas);
  g_autoptr (GBytes) large_file = export_canvas (canvas);

  g_assert_false (g_bytes_equal (usual_screen, large_screen));
  g_assert_true (g_bytes_equal (usual_file, large_file));
  set_desktop ("Cantarell 11", 1);
  gtk_window_destroy (window);
}

static GBytes *
export_figure (const Fixture *fixture)
{
  CaromPage *page = carom_pages_get_front (carom_window_get_pages (fixture->window));
  g_autoptr (CaromArtwork) artwork = carom_page_get_parts (page).exports[0].create (page, NULL);

  return carom_artwork_encode (artwork, CAROM_FORMAT_PNG, NULL);
}

/* Before the next frame, which would give the figure another size. */
static void
test_figure_export (Fixture *fixture, gconstpointer data)
{
  carom_pages_turn_to (carom_window_get_pages (fixture->window), G_TYPE_NONE);
  settle ();

  g_autoptr (GBytes) usual = export_figure (fixture);

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 2 * 96 * 1024, NULL);

  g_autoptr (GBytes) large = export_figure (fixture);

  g_assert_true (g_bytes_equal (usual, large));
  set_desktop ("Cantarell 11", 1);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/text-scale/factor", NULL, test_factor);
  carom_test_add_cases ("/text-scale/grows", pictures, test_picture);
  g_test_add_func ("/text-scale/screen-and-export", test_screen_and_export);
  add_window_test ("/text-scale/figure-export", NULL, test_figure_export);
  return g_test_run ();
}
