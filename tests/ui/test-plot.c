/* The figures' painters, without a window. */

#include "core/figures/presets.h"
#include "core/system/system.h"
#include "ui/plot/inks.h"
#include "ui/plot/plot.h"

#define WIDTH 320
#define HEIGHT 240

static cairo_surface_t *
paint (const CaromFigurePicture *picture, CaromViewport *viewport)
{
  g_autoptr (CaromTypesetter) typesetter = carom_typesetter_new ("sans");
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  const CaromPen pen = { cairo_create (surface), carom_palette_get (FALSE, FALSE), typesetter };

  *viewport = (CaromViewport){ WIDTH, HEIGHT, .is_endless = TRUE };
  carom_viewport_fit (viewport, carom_figure_picture_get_world (picture));
  carom_paint_figure (&pen, viewport, picture);
  g_assert_cmpint (cairo_status (pen.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (pen.cr);
  return surface;
}

/* Positive where the picture is bluer than it is red. */
static int
get_tint (cairo_surface_t *surface, CaromPoint point)
{
  const guint32 pixel =
      ((guint32 *) cairo_image_surface_get_data (surface))[(int) point.y * WIDTH + (int) point.x];

  return (int) (pixel & 0xff) - (int) (pixel >> 16 & 0xff);
}

static void
test_shading_agrees_with_the_sign (void)
{
  g_autoptr (CaromFigure) figure = carom_preset_load (CAROM_FIGURE_LOR, 0);

  for (int has_y_up = 0; has_y_up < 2; has_y_up++)
    {
      const CaromFigurePicture picture = {
        figure, { has_y_up }, CAROM_ALL_STAGES, CAROM_NO_HANDLE
      };
      CaromViewport viewport;
      cairo_surface_t *surface = paint (&picture, &viewport);

      /* The first is +1 against (2, 6) to (8, 3), and the second −1. */
      g_assert_cmpint (
          get_tint (surface, carom_image_to_surface (&picture, &viewport, (CaromSpot){ 1, -1.3 })),
          >, 5);
      g_assert_cmpint (
          get_tint (surface, carom_image_to_surface (&picture, &viewport, (CaromSpot){ 11, 5.3 })),
          <, -5);
      cairo_surface_destroy (surface);
    }
}

static void
test_each_number_line_has_its_own_scale (void)
{
  g_autoptr (CaromFigure) figure = carom_figure_parse (CAROM_FIGURE_MAP, "0 0.25 1 0 255", NULL);
  const CaromFigurePicture picture = { figure, .stage = CAROM_ALL_STAGES, CAROM_NO_HANDLE };
  CaromViewport viewport;

  cairo_surface_destroy (paint (&picture, &viewport));

  const double start = carom_image_to_surface (&picture, &viewport, (CaromSpot){ 0, 0 }).x;
  const double end = carom_image_to_surface (&picture, &viewport, (CaromSpot){ 1, 0 }).x;

  g_assert_cmpfloat (end - start, >, WIDTH / 2.0);
  g_assert_cmpfloat_with_epsilon (
      carom_image_to_surface (&picture, &viewport, (CaromSpot){ 0, 1 }).x, start, 1.5);
  g_assert_cmpfloat_with_epsilon (
      carom_image_to_surface (&picture, &viewport, (CaromSpot){ 255, 1 }).x, end, 1.5);
}

static void
note_signs (gpointer labels, cairo_t *cr, PangoLayout *layout)
{
  if (strstr (pango_layout_get_text (layout), "\u200a") != NULL)
    g_string_append_printf (labels, "[%s]", pango_layout_get_text (layout));
}

static void
test_only_the_points_region_is_labelled (void)
{
  g_autoptr (CaromFigure) figure =
      carom_figure_parse (CAROM_FIGURE_CONE, "4 5 10 2 10 8 9 5", NULL);
  const CaromFigurePicture picture = { figure, .stage = CAROM_ALL_STAGES, CAROM_NO_HANDLE,
                                       .labels_one_region = TRUE };
  g_autoptr (CaromTypesetter) typesetter = carom_typesetter_new ("sans");
  g_autoptr (GString) labels = g_string_new (NULL);
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
  const CaromPen pen = { cairo_create (surface), carom_palette_get (FALSE, FALSE), typesetter };
  CaromViewport viewport = { 3 * WIDTH, 3 * HEIGHT, .is_endless = TRUE };

  carom_viewport_fit (&viewport, carom_figure_picture_get_world (&picture));
  carom_typesetter_watch (typesetter, note_signs, labels);
  carom_paint_figure (&pen, &viewport, &picture);
  g_assert_cmpstr (labels->str, ==, "[−\u200a+]");
  cairo_destroy (pen.cr);
  cairo_surface_destroy (surface);
}

static void
test_painters_are_whole (void)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      g_autoptr (CaromFigure) figure = carom_preset_load (kind, 0);
      g_autoptr (CaromWorking) working = carom_working_new (figure, FALSE);
      const CaromFigurePainter *painter = carom_figure_get_painter (figure);

      g_assert_true (painter->draw != NULL);
      g_assert_cmpint (painter->reasons != NULL, ==, figure->type->reasons != NULL);
      g_assert_cmpuint (painter->question_stage, <, working->n_steps);
      g_assert_cmpuint (painter->result_step, <=, working->n_steps);
      if (painter->result_step > 0)
        g_assert_cmpuint (painter->result_handle, ==, carom_figure_get_n_handles (figure) - 1);
    }
}

static void
test_any_numbers_can_be_painted (void)
{
  static const char *const tabs[] = { "working", "why", "why", "why-products", "why-area" };
  static const int exponents[] = { 0, 0, 0, -1, 3, 15, -20, 95, -300, 300 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2012);

  for (int round = 0; round < 700; round++)
    {
      g_autoptr (CaromFigure) figure = carom_figure_new (round % CAROM_N_FIGURES);
      const CaromFigurePicture picture = {
        figure,
        { g_rand_boolean (rand), .shows_differing_signs = TRUE,
          .angle_unit = g_rand_int_range (rand, 0, 2) },
        g_rand_int_range (rand, 0, 9),
        0,
        .reason =
            carom_figure_find_reason (figure, tabs[g_rand_int_range (rand, 0, G_N_ELEMENTS (tabs))])
      };
      CaromViewport viewport;

      for (guint i = 0; i < figure->type->n_values; i++)
        carom_number_set_scaled (
            figure->values[i], g_rand_int_range (rand, -1, 3),
            exponents[g_rand_int_range (rand, 0, round % 2 == 0 ? 3 : G_N_ELEMENTS (exponents))]);

      cairo_surface_destroy (paint (&picture, &viewport));
      g_assert_true (isnormal (viewport.scale));
    }
}

static void
test_cuts_share_out_the_area (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2012);
  const CaromPolygon whole = carom_polygon_from_rect ((CaromRect){ 0, 0, WIDTH, HEIGHT });

  for (int round = 0; round < 500; round++)
    {
      const CaromPoint a = { g_rand_int_range (rand, -400, 800),
                             g_rand_int_range (rand, -400, 800) };
      const CaromPoint b = { g_rand_double_range (rand, -1e9, 1e9),
                             g_rand_double_range (rand, -1e9, 1e9) };
      const CaromPolygon left = carom_polygon_cut (whole, a, b, 1);
      const CaromPolygon right = carom_polygon_cut (whole, a, b, -1);
      CaromPoint centre;

      g_assert_cmpfloat_with_epsilon (carom_polygon_find_centre (&left, &centre) +
                                          carom_polygon_find_centre (&right, &centre),
                                      WIDTH * HEIGHT, 1e-3);
    }
}

static void
test_inked_text_stays_text (void)
{
  g_autofree char *markup =
      carom_inked_to_markup (carom_palette_get (FALSE, FALSE), "a<b \x11&c\x10>");
  g_autofree char *text = NULL;

  g_assert_true (pango_parse_markup (markup, -1, 0, NULL, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "a<b &c>");
}

int
main (int argc, char **argv)
{
  carom_system_prepare ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plot/painters-are-whole", test_painters_are_whole);
  g_test_add_func ("/plot/shading-agrees-with-the-sign", test_shading_agrees_with_the_sign);
  g_test_add_func ("/plot/any-numbers-can-be-painted", test_any_numbers_can_be_painted);
  g_test_add_func ("/plot/cuts-share-out-the-area", test_cuts_share_out_the_area);
  g_test_add_func ("/plot/inked-text-stays-text", test_inked_text_stays_text);
  g_test_add_func ("/plot/each-number-line-has-its-own-scale",
                   test_each_number_line_has_its_own_scale);
  g_test_add_func ("/plot/only-the-points-region-is-labelled",
                   test_only_the_points_region_is_labelled);
  return g_test_run ();
}
