/* Each kind of simulation has all that its description promises. */

#include "core/catalog/scene-file.h"
#include "core/catalog/simulation-kind.h"
#include "tests/ui/fixture.h"
#include "ui/print/scene-artwork.h"

static void
check_view (CaromPage *page, const CaromPageChoices *choices)
{
  for (const char *const *tab = choices->tabs; *tab != NULL; tab++)
    {
      carom_page_set_view (page, (CaromPageView){ 0, *tab });
      g_assert_cmpstr (carom_page_get_view (page).tab, ==, *tab);
    }

  for (guint bit = 0; choices->overlays[bit].label != NULL; bit++)
    {
      carom_page_set_view (page, (CaromPageView){ 1U << bit, choices->tabs[0] });
      g_assert_cmphex (carom_page_get_view (page).overlays, ==, 1U << bit);
    }
}

/* Takes @artwork. */
static void
check_artwork (CaromArtwork *artwork)
{
  g_autoptr (CaromArtwork) taken = artwork;
  g_autoptr (GBytes) png = carom_artwork_encode (taken, CAROM_FORMAT_PNG, NULL);

  g_assert_nonnull (png);
}

static void
check_file (CaromWorkspace *workspace, const CaromSimulationKind *kind)
{
  g_autofree char *text = carom_workspace_format (workspace);
  g_autoptr (CaromWorkspace) copy = carom_workspace_parse (text, NULL);

  g_assert_true (carom_scene_get_kind (carom_workspace_get_scene (copy)) == kind);
}

static void
test_kind (gconstpointer data)
{
  const CaromSimulationKind *kind = data;
  Fixture fixture;

  fixture_set_up (&fixture, NULL);

  CaromPages *pages = carom_window_get_pages (fixture.window);

  carom_pages_turn_to (pages, kind->get_type ());
  settle ();

  CaromPage *page = carom_pages_get_front (pages);

  check_view (page, &kind->choices);
  check_artwork (carom_page_get_parts (page).exports[0].create (page, NULL));
  check_artwork (carom_scene_artwork_new (carom_workspace_get_scene (get_workspace (&fixture)),
                                          carom_moment_after_frame (3)));
  check_file (get_workspace (&fixture), kind);
  fixture_tear_down (&fixture, NULL);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  for (const CaromSimulationKind *const *kind = carom_simulation_kinds; *kind != NULL; kind++)
    {
      g_autofree char *path = g_strconcat ("/pages/", (*kind)->name, NULL);

      g_test_add_data_func (path, *kind, test_kind);
    }
  return g_test_run ();
}
