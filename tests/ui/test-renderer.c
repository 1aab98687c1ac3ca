/* The choice of GTK's renderer, and its text. The tests' display has no graphics card. */

#include "tests/ui/fixture.h"

#define SIDE 64
#define FAINT_INK 32

static void
test_cairo_is_preferred_to_emulation (Fixture *fixture, gconstpointer data)
{
  g_assert_true (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (fixture->window))));
}

/* GTK may cut off such ink, or leave it behind. */
static guint
count_ink_out_of_bounds (PangoLayout *layout)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, SIDE, SIDE);
  cairo_t *cr = cairo_create (image);
  graphene_rect_t bounds;
  guint count = 0;

  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ .alpha = 1 });

  g_autoptr (GskRenderNode) text = gtk_snapshot_free_to_node (snapshot);

  gsk_render_node_get_bounds (text, &bounds);
  gsk_render_node_draw (text, cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_rectangle (cr, 0, bounds.origin.y, SIDE, bounds.size.height);
  cairo_fill (cr);
  cairo_surface_flush (image);
  for (guint i = 0; i < SIDE * SIDE; i++)
    count += cairo_image_surface_get_data (image)[i] > FAINT_INK;
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return count;
}

static void
test_letters_are_whole (Fixture *fixture, gconstpointer data)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (fixture->window), "fl]");
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Monospace");

  for (int size = 8 * PANGO_SCALE; size <= 20 * PANGO_SCALE; size += PANGO_SCALE / 2)
    {
      pango_font_description_set_size (font, size);
      pango_layout_set_font_description (layout, font);
      g_assert_cmpuint (count_ink_out_of_bounds (layout), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_unsetenv ("GSK_RENDERER");
  start_application (&argc, &argv);
  add_window_test ("/renderer/cairo-is-preferred-to-emulation", NULL,
                   test_cairo_is_preferred_to_emulation);
  add_window_test ("/renderer/letters-are-whole", NULL, test_letters_are_whole);
  return g_test_run ();
}
