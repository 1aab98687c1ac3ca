/* The choice of GTK's renderer. The tests' display has no graphics card. */

#include "tests/ui/fixture.h"

static void
test_cairo_is_preferred_to_emulation (Fixture *fixture, gconstpointer data)
{
  g_assert_true (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (fixture->window))));
}

int
main (int argc, char **argv)
{
  g_unsetenv ("GSK_RENDERER");
  start_application (&argc, &argv);
  add_window_test ("/renderer/cairo-is-preferred-to-emulation", NULL,
                   test_cairo_is_preferred_to_emulation);
  return g_test_run ();
}
