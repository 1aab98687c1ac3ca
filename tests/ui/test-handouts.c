/* The Export menu and the worksheet dialog. */

#include "app/files/printing.h"
#include "core/base/text.h"
#include "tests/support/pdf.h"
#include "tests/ui/fixture.h"
#include "ui/paint/ball-painter.h"
#include "ui/print/animation.h"
#include "ui/print/worksheet.h"

static void
choose (const char *view, const char *item)
{
  click ("Main Menu");
  click ("Export");
  click (view);
  if (item != NULL)
    click (item);
}

static CaromArtwork *
create_artwork (const Fixture *fixture, const char *title)
{
  CaromPage *page = carom_pages_get_front (carom_window_get_pages (fixture->window));
  const CaromPageExport *offer = carom_page_get_parts (page).exports;

  while (!g_str_equal (offer->title, title))
    offer++;
  return offer->create (page, NULL);
}

static GBytes *
receive (const Fixture *fixture, const char *name)
{
  g_autoptr (GFile) file = make_file (fixture, name, NULL);

  choose_file (file);
  await (g_file_query_exists (file, NULL));
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
assert_exports (const Fixture *fixture, const char *view, const char *name, const char *signature)
{
  choose (view, "Save as SVG…");

  g_autoptr (GBytes) bytes = receive (fixture, name);

  g_assert_true (g_str_has_prefix (g_bytes_get_data (bytes, NULL), signature));
}

static void
test_every_view (Fixture *fixture, gconstpointer data)
{
  go_to_frame (fixture, 7);
  assert_exports (fixture, "Maze and Balls", "maze.svg", "<?xml");
  assert_exports (fixture, "Collision Strip", "strip.pdf", "%PDF");
  assert_exports (fixture, "Bounce Table", "table.png", "\x89PNG");
  go_to_frame (fixture, 8);
  click ("Geometry");
  assert_exports (fixture, "Figure and Working", "figure.png", "\x89PNG");
  assert_exports (fixture, "Figure Alone", "alone.svg", "<?xml");
  click ("Ship");
  assert_exports (fixture, "Game Screen", "screen.pdf", "%PDF");
}

static void
test_copy_and_events (Fixture *fixture, gconstpointer data)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (fixture->window));

  choose ("Selected Ball", "Copy");
  await (
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_TEXTURE));
  choose ("Collision Strip", "Copy");
  await (shows ("has not had a collision yet"));
  click ("Close");
  await (get_front_window () == GTK_WINDOW (fixture->window));

  go_to_frame (fixture, 5);
  choose ("Events as CSV…", NULL);

  g_autoptr (GBytes) csv = receive (fixture, "run.csv");

  g_assert_cmpstr (g_bytes_get_data (csv, NULL), ==,
                   "frame,ball,x,y,mask,from,to,event\n5,1,9,10,9,6,4,bounce\n");
  await (get_front_window () == GTK_WINDOW (fixture->window));
}

static void
test_gif (Fixture *fixture, gconstpointer data)
{
  CaromPage *page = carom_pages_get_front (carom_window_get_pages (fixture->window));
  CaromPageView view = carom_page_get_view (page);
  CaromAnimation animation = carom_animation_of_scene (get_scene (fixture), 2, 6);
  g_autoptr (GFile) file = make_file (fixture, "expected.gif", NULL);

  animation.overlays = view.overlays = CAROM_OVERLAY_TRAIL;
  carom_page_set_view (page, view);
  g_assert_true (carom_animation_save (&animation, file, NULL, NULL, NULL));

  go_to_frame (fixture, 6);
  choose ("Animation as GIF…", NULL);
  await (shows ("seconds at 3 fps"));
  assert_window_fits_and_has_names (get_front_window ());
  press ("alt+f 7 Return");
  await (shows ("The last frame comes before the first"));
  press ("ctrl+a 2 Return");

  g_autoptr (GBytes) saved = receive (fixture, "run.gif");
  g_autoptr (GBytes) expected = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_true (g_bytes_equal (saved, expected));
}

static void
test_cancel_gif (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "run.gif", "old");
  g_autoptr (GFile) typed = make_file (fixture, "run", NULL);

  choose ("Animation as GIF…", NULL);
  await (shows ("seconds at 60 fps"));
  enter ("36001");
  await (shows ("at most 10 minutes"));
  press ("BackSpace 0 Return");
  choose_file (typed);
  click ("Replace");
  await (shows ("Saving “run.gif”"));

  GtkProgressBar *bar = GTK_PROGRESS_BAR (find_by_type (GTK_TYPE_PROGRESS_BAR));

  await (gtk_progress_bar_get_fraction (bar) > 0);
  click ("Cancel");
  await_busy_tasks ();

  g_autofree char *text = carom_text_load (file, NULL);

  g_assert_cmpstr (text, ==, "old");
}

static void
test_game_without_its_lua_rule (Fixture *fixture, gconstpointer data)
{
  choose ("Game in Python…", NULL);
  await (shows ("Lua rule does not carry over"));
  click ("Export…");

  g_autoptr (GBytes) game = receive (fixture, "bounce.py");

  g_assert_nonnull (strstr (g_bytes_get_data (game, NULL), "FRAMES_PER_SECOND = 8\n"));
  await (get_front_window () == GTK_WINDOW (fixture->window));

  click ("Ship");
  click ("Main Menu");
  click ("Export");
  await (shows ("Animation as GIF…"));
  g_assert_false (shows ("Game in Python…"));
  press ("Escape");
}

static GBytes *
export_strip (const Fixture *fixture)
{
  g_autoptr (CaromArtwork) artwork = create_artwork (fixture, "Collision Strip");

  return carom_artwork_encode (artwork, CAROM_FORMAT_PNG, NULL);
}

static void
test_strip_keeps_a_secret (Fixture *fixture, gconstpointer data)
{
  press ("F4 Next Next");
  await (shows ("What is the mask?"));

  g_autoptr (GBytes) hidden = export_strip (fixture);

  /* The debugger stays at the same sub-step, so only the hiding can differ. */
  press ("F4");

  g_autoptr (GBytes) shown = export_strip (fixture);

  g_assert_false (g_bytes_equal (hidden, shown));
}

static void
test_worksheets (Fixture *fixture, gconstpointer data)
{
  const CaromWorksheetPlan plan = { 42, CAROM_PAPER_LETTER, CAROM_PAPER_TOPICS & ~1U, 1, 1 };
  g_autoptr (CaromArtwork) key = carom_worksheet_new (&plan, CAROM_WORKSHEET_KEY);
  g_autoptr (GBytes) pdf = carom_artwork_encode (key, CAROM_FORMAT_PDF, NULL);
  g_autoptr (GBytes) expected = carom_test_draw_pdf (pdf);

  click ("Main Menu");
  click ("Homework");
  click ("Worksheets…");
  click ("Letter");
  click ("Masks");
  press ("alt+e ctrl+a 4 2 Tab");
  click ("Answer Key");
  click ("Save as PDF…");

  g_autoptr (GBytes) saved = receive (fixture, "key.pdf");
  g_autoptr (GBytes) pages = carom_test_draw_pdf (saved);

  g_assert_true (g_bytes_equal (pages, expected));
  press ("Escape");
  await (get_front_window () == GTK_WINDOW (fixture->window));
}

static GBytes *
print (const Fixture *fixture, CaromArtwork *artwork)
{
  g_autoptr (GtkPrintOperation) operation = carom_print_operation_new (artwork);
  g_autoptr (GFile) file = make_file (fixture, "printed.pdf", NULL);

  gtk_print_operation_set_export_filename (operation, g_file_peek_path (file));
  g_assert_cmpint (
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
      GTK_PRINT_OPERATION_RESULT_APPLY);
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

/* Whichever paper the locale has, one of these differs from it. */
static void
test_print_on_the_chosen_paper (Fixture *fixture, gconstpointer data)
{
  /* Poppler rounds A4's 595.3 points up. */
  static const char *const sizes[] = {
    [CAROM_PAPER_A4] = "P6\n596 842\n",
    [CAROM_PAPER_LETTER] = "P6\n612 792\n",
  };

  for (CaromPaper paper = 0; paper < G_N_ELEMENTS (sizes); paper++)
    {
      const CaromWorksheetPlan plan = { 42, paper, 1, 1, 1 };
      g_autoptr (CaromArtwork) sheet = carom_worksheet_new (&plan, CAROM_WORKSHEET_QUESTIONS);
      g_autoptr (GBytes) pdf = print (fixture, sheet);
      g_autoptr (GBytes) pages = carom_test_draw_pdf (pdf);
      g_autofree char *size = g_strndup (g_bytes_get_data (pages, NULL), strlen (sizes[paper]));

      g_assert_cmpstr (size, ==, sizes[paper]);
    }
}

static void
test_print_to_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (CaromArtwork) artwork = create_artwork (fixture, "Maze and Balls");
  g_autoptr (GBytes) pdf = print (fixture, artwork);

  /* A blank page is under a kilobyte. */
  g_assert_cmpuint (g_bytes_get_size (pdf), >, 2000);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/handouts/print-to-file", "one-floor", test_print_to_file);
  add_window_test ("/handouts/print-on-the-chosen-paper", "one-floor",
                   test_print_on_the_chosen_paper);
  add_window_test ("/handouts/worksheets", "one-floor", test_worksheets);
  add_window_test ("/handouts/copy-and-events", "one-floor", test_copy_and_events);
  add_window_test ("/handouts/gif", "one-floor", test_gif);
  add_window_test ("/handouts/cancel-gif", "six-balls", test_cancel_gif);
  add_window_test ("/handouts/game-without-its-lua-rule", "two-probes",
                   test_game_without_its_lua_rule);
  add_window_test ("/handouts/every-view", "one-floor", test_every_view);
  add_window_test ("/handouts/strip-keeps-a-secret", "one-floor", test_strip_keeps_a_secret);
  return g_test_run ();
}
