/* Undo among the figures, and their place in a scene file. */

#include "core/catalog/scene-file.h"
#include "core/figures/presets.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

static CaromWorkspace *
new_workspace (void)
{
  g_autoptr (CaromScene) scene = carom_sample_example ("one-floor");

  return carom_workspace_new (scene);
}

static void
edit_at_random (CaromFigureStore *figures, GRand *rand)
{
  g_autoptr (CaromFigure) figure =
      carom_figure_new_random (g_rand_int_range (rand, 0, CAROM_N_FIGURES), rand);

  carom_number_set_scaled (figure->values[0], g_rand_int_range (rand, -9999, 9999),
                           g_rand_int_range (rand, -290, 290));
  carom_figure_store_edit (figures, figure);
}

static void
assert_same_figures (CaromFigureStore *a, CaromFigureStore *b)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    g_assert_true (
        carom_figure_equal (carom_figure_store_get (a, kind), carom_figure_store_get (b, kind)));
}

static void
test_undoing_every_edit (void)
{
  g_autoptr (CaromFigureStore) figures = carom_figure_store_new ();
  g_autoptr (CaromFigureStore) twin = carom_figure_store_new ();
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (GRand) twin_rand = carom_test_rand_new ();

  for (int i = 0; i < 50; i++)
    edit_at_random (figures, rand);
  g_assert_true (carom_figure_store_is_modified (figures));

  while (carom_figure_store_can_undo (figures))
    carom_figure_store_undo (figures);
  assert_same_figures (figures, twin);
  g_assert_false (carom_figure_store_is_modified (figures));

  for (int i = 0; i < 50; i++)
    {
      edit_at_random (twin, twin_rand);
      carom_figure_store_redo (figures);
      assert_same_figures (figures, twin);
      g_assert_cmpint (carom_figure_store_get_open (figures)->kind, ==,
                       carom_figure_store_get_open (twin)->kind);
    }
  g_assert_false (carom_figure_store_can_redo (figures));
}

static void
test_a_draft_is_no_edit (void)
{
  g_autoptr (CaromFigureStore) figures = carom_figure_store_new ();
  g_autoptr (CaromFigure) draft = carom_preset_load (CAROM_FIGURE_MAP, 1);

  carom_figure_store_draft (figures, draft);
  g_assert_true (carom_figure_store_get_open (figures) == draft);
  g_assert_false (carom_figure_store_is_modified (figures) ||
                  carom_figure_store_can_undo (figures));

  carom_figure_store_edit (figures, carom_figure_store_get (figures, CAROM_FIGURE_MAP));
  g_assert_true (carom_figure_store_get_open (figures) != draft);
  g_assert_false (carom_figure_store_can_undo (figures));
}

static void
test_save_then_load (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int round = 0; round < 32; round++)
    {
      const CaromFigureStyle style = { round & 1, round >> 1 & 1, round >> 2 & 1, round >> 3 & 1 };
      g_autoptr (CaromWorkspace) workspace = new_workspace ();
      CaromFigureStore *figures = carom_workspace_get_figures (workspace);

      for (int i = 0; i < 5; i++)
        edit_at_random (figures, rand);
      carom_figure_store_set_style (figures, style);
      carom_workspace_set_shows_figures (workspace, round >> 4);
      g_assert_true (carom_workspace_is_modified (workspace));

      g_autofree char *text = carom_workspace_format (workspace);
      g_autoptr (CaromWorkspace) loaded = carom_workspace_parse (text, NULL);
      const CaromFigureStyle loaded_style =
          carom_figure_store_get_style (carom_workspace_get_figures (loaded));

      assert_same_figures (carom_workspace_get_figures (loaded), figures);
      g_assert_cmpmem (&loaded_style, sizeof loaded_style, &style, sizeof style);
      g_assert_cmpint (carom_figure_store_get_open (carom_workspace_get_figures (loaded))->kind, ==,
                       carom_figure_store_get_open (figures)->kind);
      g_assert_cmpint (carom_workspace_get_shows_figures (loaded), ==, round >> 4);
      g_assert_false (carom_workspace_is_modified (loaded) ||
                      carom_figure_store_can_undo (carom_workspace_get_figures (loaded)));
    }
}

typedef struct
{
  const char *name, *old, *new, *message;
} Slip;

static const Slip slips[] = {
  { "bad-number", "lor=2 6", "lor=2 six", "six" },
  { "too-few", "lor=2 6", "lor=2", "[Figures] lor: " },
  { "unknown-figure", "Figure=map", "Figure=blob", "There is no figure called “blob”" },
  { "misspelt-key", "cone=", "come=", "come" },
};

static void
test_slip (gconstpointer data)
{
  const Slip *slip = data;
  g_autoptr (CaromWorkspace) workspace = new_workspace ();
  g_autofree char *text = carom_workspace_format (workspace);
  g_autofree char *spoilt = carom_test_replace (text, slip->old, slip->new);
  g_autoptr (GError) error = NULL;

  g_assert_null (carom_workspace_parse (spoilt, &error));
  carom_assert_contains (error->message, slip->message);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/figure-store/undoing-every-edit", test_undoing_every_edit);
  g_test_add_func ("/figure-store/a-draft-is-no-edit", test_a_draft_is_no_edit);
  g_test_add_func ("/figure-store/save-then-load", test_save_then_load);
  carom_test_add_cases ("/figure-store/slip", slips, test_slip);
  return g_test_run ();
}
