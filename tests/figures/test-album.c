/* Undo among the figures, and their place in a scene file. */

#include "core/figures/presets.h"
#include "core/formats/scene-file.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

static CaromBook *
new_book (void)
{
  g_autoptr (CaromScene) scene = carom_sample_example ("one-floor");

  return carom_book_new (scene);
}

static void
edit_at_random (CaromAlbum *album, GRand *rand)
{
  g_autoptr (CaromFigure) figure =
      carom_figure_new_random (g_rand_int_range (rand, 0, CAROM_N_FIGURES), rand);

  carom_number_set_scaled (figure->values[0], g_rand_int_range (rand, -9999, 9999),
                           g_rand_int_range (rand, -290, 290));
  carom_album_edit (album, figure);
}

static void
assert_same_figures (CaromAlbum *a, CaromAlbum *b)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    g_assert_true (carom_figure_equal (carom_album_get (a, kind), carom_album_get (b, kind)));
}

static void
test_undoing_every_edit (void)
{
  g_autoptr (CaromAlbum) album = carom_album_new ();
  g_autoptr (CaromAlbum) twin = carom_album_new ();
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (GRand) twin_rand = carom_test_rand_new ();

  for (int i = 0; i < 50; i++)
    edit_at_random (album, rand);
  g_assert_true (carom_album_is_modified (album));

  while (carom_album_can_undo (album))
    carom_album_undo (album);
  assert_same_figures (album, twin);
  g_assert_false (carom_album_is_modified (album));

  for (int i = 0; i < 50; i++)
    {
      edit_at_random (twin, twin_rand);
      carom_album_redo (album);
      assert_same_figures (album, twin);
      g_assert_cmpint (carom_album_get_open (album)->kind, ==, carom_album_get_open (twin)->kind);
    }
  g_assert_false (carom_album_can_redo (album));
}

static void
test_a_draft_is_no_edit (void)
{
  g_autoptr (CaromAlbum) album = carom_album_new ();
  g_autoptr (CaromFigure) draft = carom_preset_load (CAROM_FIGURE_MAP, 1);

  carom_album_draft (album, draft);
  g_assert_true (carom_album_get_open (album) == draft);
  g_assert_false (carom_album_is_modified (album) || carom_album_can_undo (album));

  carom_album_edit (album, carom_album_get (album, CAROM_FIGURE_MAP));
  g_assert_true (carom_album_get_open (album) != draft);
  g_assert_false (carom_album_can_undo (album));
}

static void
test_save_then_load (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int round = 0; round < 32; round++)
    {
      const CaromFigureStyle style = { round & 1, round >> 1 & 1, round >> 2 & 1, round >> 3 & 1 };
      g_autoptr (CaromBook) book = new_book ();
      CaromAlbum *album = carom_book_get_album (book);

      for (int i = 0; i < 5; i++)
        edit_at_random (album, rand);
      carom_album_set_style (album, style);
      carom_book_set_shows_figures (book, round >> 4);
      g_assert_true (carom_book_is_modified (book));

      g_autofree char *text = carom_book_format (book);
      g_autoptr (CaromBook) loaded = carom_book_parse (text, NULL);
      const CaromFigureStyle loaded_style = carom_album_get_style (carom_book_get_album (loaded));

      assert_same_figures (carom_book_get_album (loaded), album);
      g_assert_cmpmem (&loaded_style, sizeof loaded_style, &style, sizeof style);
      g_assert_cmpint (carom_album_get_open (carom_book_get_album (loaded))->kind, ==,
                       carom_album_get_open (album)->kind);
      g_assert_cmpint (carom_book_get_shows_figures (loaded), ==, round >> 4);
      g_assert_false (carom_book_is_modified (loaded) ||
                      carom_album_can_undo (carom_book_get_album (loaded)));
    }
}

typedef struct
{
  const char *name, *old, *new, *message;
} Slip;

static const Slip slips[] = {
  { "bad-number", "lor=2 6", "lor=2 six", "six" },
  { "too-few", "lor=2 6", "lor=2", "[Figures] lor: " },
  { "unknown-figure", "Figure=map", "Figure=circle", "There is no figure called “circle”" },
  { "misspelt-key", "cone=", "come=", "come" },
};

static void
test_slip (gconstpointer data)
{
  const Slip *slip = data;
  g_autoptr (CaromBook) book = new_book ();
  g_autofree char *text = carom_book_format (book);
  g_autofree char *spoilt = carom_test_replace (text, slip->old, slip->new);
  g_autoptr (GError) error = NULL;

  g_assert_null (carom_book_parse (spoilt, &error));
  carom_assert_contains (error->message, slip->message);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/album/undoing-every-edit", test_undoing_every_edit);
  g_test_add_func ("/album/a-draft-is-no-edit", test_a_draft_is_no_edit);
  g_test_add_func ("/album/save-then-load", test_save_then_load);
  carom_test_add_cases ("/album/slip", slips, test_slip);
  return g_test_run ();
}
