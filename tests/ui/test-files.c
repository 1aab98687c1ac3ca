/* Opening and saving scenes, and not losing changes. */

#include "app/files/write-queue.h"
#include "core/base/text.h"
#include "core/bounce/edit/edits.h"
#include "core/catalog/examples.h"
#include "core/catalog/scene-file.h"
#include "tests/ui/fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static gboolean
is_modified (const Fixture *fixture)
{
  return carom_document_is_modified (carom_window_get_document (fixture->window));
}

static void
test_examples_menu (Fixture *fixture, gconstpointer data)
{
  for (const CaromExample *example = carom_examples + 1; example->get_type == carom_bounce_get_type;
       example++)
    {
      click ("Examples");
      if (example->has_program)
        click ("Other Rules, as Code");
      click (example->title);
      await (
          g_str_has_prefix (gtk_window_get_title (GTK_WINDOW (fixture->window)), example->title));
      g_assert_cmpuint (get_frame (fixture), ==, 0);
      press ("c");
      g_assert_cmpuint (get_frame (fixture), >, 0);
    }
}

static void
test_save_and_open (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "Année <1>.carom", NULL);

  click ("Check every pixel");
  go_to_frame (fixture, 77);
  press ("ctrl+d ctrl+s");
  choose_file (file);
  await (
      g_str_equal (gtk_window_get_title (GTK_WINDOW (fixture->window)), "Année <1>.carom – Carom"));

  click ("Examples");
  click ("One Floor");
  await (get_frame (fixture) == 0);

  press ("ctrl+o");
  choose_file (file);
  await (shows ("Frame 77"));
  g_assert_true (gtk_switch_get_active (GTK_SWITCH (find ("Check every pixel"))));
  g_assert_nonnull (carom_scene_find_bookmark (get_scene (fixture), 77));
}

static void
test_bad_file_changes_nothing (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "<bad>.carom", "[Carom]\nVersion=99\n");
  const CaromScene *scene = get_scene (fixture);

  /* With changes, which it must not ask about. */
  press ("period ctrl+d");
  open_file (fixture, file);
  await (shows ("<bad>.carom: The scene is from a newer Carom"));
  press ("Return");
  await (shows ("Frame 1"));
  g_assert_true (get_scene (fixture) == scene);
}

static void
test_asks_before_replacing (Fixture *fixture, gconstpointer data)
{
  click ("Table Menu");
  click ("Directions");
  click ("Four Directions, for Slopes Only");
  click ("Examples");
  click ("One Floor");
  click ("Cancel");
  await (get_front_window () == GTK_WINDOW (fixture->window));
  g_assert_cmpint (get_setup (fixture)->ways, ==, CAROM_FOUR_WAYS);

  click ("Examples");
  click ("One Floor");
  click ("Discard");
  await (get_setup (fixture)->starts->len == 1);
}

static void
test_saves_before_closing (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "kept.carom", NULL);

  press ("ctrl+d ctrl+w");
  click ("Save");
  choose_file (file);
  await (fixture->window == NULL);

  g_autoptr (CaromWorkspace) saved = carom_workspace_load (file, NULL);
  g_assert_cmpuint (carom_scene_get_n_bookmarks (carom_workspace_get_scene (saved)), ==, 1);
}

static void
test_failed_save_keeps_the_window (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = carom_workspace_format (get_workspace (fixture));
  g_autoptr (GFile) file = make_file (fixture, "gone.carom", text);

  open_file (fixture, file);
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_true (g_file_make_directory (file, NULL, NULL));

  press ("ctrl+d ctrl+w");
  click ("Save");
  click ("Replace");
  await (shows ("Could Not Save the Scene"));
  g_assert_true (is_modified (fixture));
}

/* Saves a change to a scene's file between two calls that spoil and mend its folder. */
static void
assert_nothing_is_lost (Fixture *fixture, void (*spoil) (const char *folder, gboolean is_spoilt),
                        int cause)
{
  g_autofree char *text = carom_workspace_format (get_workspace (fixture));
  g_autoptr (GFile) file = make_file (fixture, "precious.carom", text);
  g_autofree char *kept = NULL;

  open_file (fixture, file);
  press ("ctrl+d");

  /* The main loop stands still meanwhile, or GTK might fail to write its list of recent files. */
  spoil (fixture->folder, TRUE);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (fixture->window), "document.save", NULL));

  CaromWriteTurn *turn = carom_write_queue_join (file);

  carom_write_queue_wait (turn);
  carom_write_queue_leave (turn);
  spoil (fixture->folder, FALSE);

  await (shows ("Could Not Save the Scene") && shows (g_strerror (cause)));
  g_assert_true (g_file_load_contents (file, NULL, &kept, NULL, NULL, NULL));
  g_assert_cmpstr (kept, ==, text);
  g_assert_true (is_modified (fixture));

  click ("Close");
  press ("ctrl+s");
  await (!is_modified (fixture));
}

/* A limit on a file's size fails a write part of the way through, as a full disk does. */
static void
fill_disk (const char *folder, gboolean is_full)
{
  struct rlimit limit;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = is_full ? 16384 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
test_full_disk (Fixture *fixture, gconstpointer data)
{
  assert_nothing_is_lost (fixture, fill_disk, EFBIG);
}

static void
lock_file (const char *folder, gboolean is_locked)
{
  static const uid_t nobody = 65534;
  g_autofree char *path = g_build_filename (folder, "precious.carom", NULL);

  /* Root may write anywhere. */
  if (getuid () == 0)
    g_assert_no_errno (seteuid (is_locked ? nobody : 0));
  else
    g_assert_no_errno (g_chmod (path, is_locked ? 0400 : 0600));
}

static void
test_read_only_file (Fixture *fixture, gconstpointer data)
{
  assert_nothing_is_lost (fixture, lock_file, EACCES);
}

static void
test_saves_what_is_being_typed (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "typed.carom", NULL);

  press ("a");
  gtk_widget_grab_focus (find ("Start’s x"));
  type ("77");
  press ("ctrl+w");
  click ("Save");
  choose_file (file);
  await (fixture->window == NULL);

  g_autoptr (CaromWorkspace) saved = carom_workspace_load (file, NULL);
  const CaromBounceSetup *setup = carom_scene_get_setup (carom_workspace_get_scene (saved));

  g_assert_cmpint (g_array_index (setup->starts, CaromStart, 0).x, ==, 77);
}

/* Saves under a typed name, and checks that the file gets @name. */
static void
save_as (const Fixture *fixture, const char *typed, const char *name, const char *response)
{
  g_autoptr (GFile) chosen = make_file (fixture, typed, NULL);
  g_autofree char *title = g_strconcat (name, " – Carom", NULL);

  press ("ctrl+shift+s");
  choose_file (chosen);
  if (response != NULL)
    click (response);
  await (has_title (title));
  g_assert_cmpint (g_file_query_exists (chosen, NULL), ==, g_str_equal (typed, name));
}

static void
test_suffix (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) work = make_file (fixture, "work.carom", "old");
  g_autofree char *text = NULL;

  save_as (fixture, "Year 9.2", "Year 9.2.carom", NULL);
  save_as (fixture, "LOUD.CAROM", "LOUD.CAROM", NULL);
  save_as (fixture, "work", "LOUD.CAROM", "Cancel");
  g_assert_true (g_file_load_contents (work, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpstr (text, ==, "old");

  save_as (fixture, "work", "work.carom", "Replace");

  g_autoptr (CaromWorkspace) saved = carom_workspace_load (work, NULL);

  g_assert_nonnull (saved);
}

static void
test_export_suffix (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) typed = make_file (fixture, "Year 9.2", NULL);
  g_autoptr (GFile) table = make_file (fixture, "Year 9.2.csv", NULL);
  g_autoptr (GFile) maze = make_file (fixture, "Year 9.2.png", NULL);

  activate ("files.export-table", "csv");
  choose_file (typed);
  activate ("files.export-maze", NULL);
  choose_file (typed);
  g_assert_true (g_file_query_exists (table, NULL));
  g_assert_true (g_file_query_exists (maze, NULL));
  g_assert_false (g_file_query_exists (typed, NULL));
}

/* The save is still on its thread when the second bookmark is set, and when the window is closed.
 */
static void
test_edit_while_saving (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = carom_workspace_format (get_workspace (fixture));
  g_autoptr (GFile) file = make_file (fixture, "busy.carom", text);
  GtkWidget *window = GTK_WIDGET (fixture->window);

  open_file (fixture, file);
  carom_scene_set_bookmark (get_scene (fixture), 1, "");
  gtk_widget_activate_action (window, "document.save", NULL);
  carom_scene_set_bookmark (get_scene (fixture), 2, "");
  await_busy_tasks ();
  g_assert_true (is_modified (fixture));

  gtk_widget_activate_action (window, "document.save", NULL);
  gtk_window_close (GTK_WINDOW (window));
  await (fixture->window == NULL);

  g_autoptr (CaromWorkspace) saved = carom_workspace_load (file, NULL);

  g_assert_cmpuint (carom_scene_get_n_bookmarks (carom_workspace_get_scene (saved)), ==, 2);
}

static void
test_close_while_playing (Fixture *fixture, gconstpointer data)
{
  click ("Events");
  press ("space ctrl+w");
  await (fixture->window == NULL);
}

/* The turn that is held here stands for a write that is stuck on a share. */
static void
test_stuck_save (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) stuck = make_file (fixture, "stuck.carom", NULL);
  g_autoptr (GFile) other = make_file (fixture, "other.carom", NULL);

  press ("ctrl+s");
  choose_file (stuck);

  g_autofree char *before = carom_text_load (stuck, NULL);
  CaromWriteTurn *turn = carom_write_queue_join (stuck);

  press ("ctrl+d ctrl+s");
  await (shows ("Saving “stuck.carom”"));
  g_assert_false (shows ("Cancel"));
  press ("ctrl+shift+s");
  choose_file (other);
  await (has_title ("other.carom – Carom"));

  g_autofree char *meanwhile = carom_text_load (stuck, NULL);

  g_assert_cmpstr (meanwhile, ==, before);
  carom_write_queue_leave (turn);

  press ("ctrl+d");
  save_as (fixture, "stuck", "stuck.carom", "Replace");

  g_autofree char *latest = carom_workspace_format (get_workspace (fixture));
  g_autofree char *after = carom_text_load (stuck, NULL);

  g_assert_cmpstr (after, ==, latest);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/files/examples-menu", NULL, test_examples_menu);
  add_window_test ("/files/save-and-open", NULL, test_save_and_open);
  add_window_test ("/files/bad-file-changes-nothing", NULL, test_bad_file_changes_nothing);
  add_window_test ("/files/asks-before-replacing", NULL, test_asks_before_replacing);
  add_window_test ("/files/saves-before-closing", NULL, test_saves_before_closing);
  add_window_test ("/files/failed-save-keeps-the-window", NULL, test_failed_save_keeps_the_window);
  add_window_test ("/files/full-disk", NULL, test_full_disk);
  add_window_test ("/files/read-only-file", NULL, test_read_only_file);
  add_window_test ("/files/saves-what-is-being-typed", NULL, test_saves_what_is_being_typed);
  add_window_test ("/files/suffix", NULL, test_suffix);
  add_window_test ("/files/export-suffix", NULL, test_export_suffix);
  add_window_test ("/files/edit-while-saving", NULL, test_edit_while_saving);
  add_window_test ("/files/close-while-playing", NULL, test_close_while_playing);
  add_window_test ("/files/stuck-save", "one-floor", test_stuck_save);
  return g_test_run ();
}
