/* Work that a killed Carom had not saved. The one that is killed is this program again, apart from
 * this one as another login would be, and it does the deed below. */

#include "app/files/recovery-file.h"
#include "core/catalog/scene-file.h"
#include "tests/support/harness.h"
#include "tests/ui/fixture.h"

#include <glib/gstdio.h>
#include <signal.h>

#define DEED "CAROM_TEST_DEED"
#define OFFER "had unsaved changes"

static const char *program;

static char *
dup_drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "carom", "drafts", NULL);
}

/* Of the finished drafts that hold @words. */
static guint
count_drafts (const char *words)
{
  g_autofree char *folder = dup_drafts_folder ();
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; names != NULL && (name = g_dir_read_name (names)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *text = NULL;

      count += g_str_has_suffix (name, ".draft") && g_file_get_contents (path, &text, NULL, NULL) &&
               strstr (text, words) != NULL;
    }
  return count;
}

/* --- The other process --- */

/* The deed is a file to open, or else the note of a bookmark to set in the six balls. */
static void
do_deed (const char *deed)
{
  g_autoptr (GFile) file = g_file_new_for_path (deed);
  Fixture fixture;

  fixture_set_up (&fixture, NULL);
  if (g_path_is_absolute (deed))
    open_file (&fixture, file);
  carom_scene_set_bookmark (get_scene (&fixture), 5, g_path_is_absolute (deed) ? "precious" : deed);

  /* So that it does not linger if the test fails. */
  idle_for (4 * PATIENCE / G_TIME_SPAN_MILLISECOND);
}

/* Returns once there is a draft with @words. */
static GSubprocess *
start_other (const char *deed, const char *words)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);

  g_subprocess_launcher_setenv (launcher, DEED, deed, TRUE);

  GSubprocess *other = g_subprocess_launcher_spawn (launcher, NULL, program, NULL);

  await (count_drafts (words) == 1);
  return other;
}

/* Takes @other. */
static void
kill_other (GSubprocess *other)
{
  g_autoptr (GSubprocess) taken = other;

  g_subprocess_force_exit (taken);
  g_assert_true (g_subprocess_wait (taken, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (taken), ==, SIGKILL);
}

/* --- This one --- */

static void
assert_has_note (const char *note)
{
  CaromScene *scene = carom_workspace_get_scene (
      carom_pages_get_workspace (carom_window_get_pages (CAROM_WINDOW (get_front_window ()))));

  g_assert_nonnull (carom_scene_find_bookmark (scene, 5));
  g_assert_cmpstr (carom_scene_find_bookmark (scene, 5)->note, ==, note);
}

static void
recover (void)
{
  click ("Recover");
  await_busy_tasks ();
}

static GFile *
lose_changes_to_file (const Fixture *fixture)
{
  g_autofree char *text = carom_workspace_format (get_workspace (fixture));
  GFile *file = make_file (fixture, "Zoë’s <1>.carom", text);

  kill_other (start_other (g_file_peek_path (file), "=precious"));
  return file;
}

static void
test_scene (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = lose_changes_to_file (fixture);
  GtkWindow *window = GTK_WINDOW (open_another_window ());

  await (shows ("“Zoë’s <1>.carom” " OFFER));
  g_assert_true (get_front_window () == window);
  assert_window_fits_and_has_names (window);
  press ("alt+v");
  await (has_title ("• Zoë’s <1>.carom – Carom"));
  g_assert_true (get_front_window () == window);
  assert_has_note ("precious");

  /* Another kill now would still lose nothing. */
  g_assert_cmpuint (count_drafts ("=precious"), ==, 1);
  press ("ctrl+s");
  await (count_drafts ("") == 0);

  g_autoptr (CaromWorkspace) saved = carom_workspace_load (file, NULL);
  g_assert_nonnull (carom_scene_find_bookmark (carom_workspace_get_scene (saved), 5));
}

static void
test_spares_a_newer_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = lose_changes_to_file (fixture);

  g_assert_true (g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED,
                                              g_get_real_time () / G_USEC_PER_SEC + 60,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
  open_another_window ();
  recover ();
  assert_has_note ("precious");
  press ("ctrl+s");
  await (shows ("The File Has Changed"));
}

static void
test_one_window_offers_only_what_is_lost (Fixture *fixture, gconstpointer data)
{
  GSubprocess *other = start_other ("alive", "=alive");

  press ("ctrl+d");
  await (count_drafts ("") == 2);
  open_another_window ();
  g_assert_false (shows (OFFER));

  kill_other (other);

  GtkWindow *offering = GTK_WINDOW (open_another_window ());

  await (shows (OFFER));
  open_another_window ();
  g_assert_false (shows (OFFER));

  gtk_window_destroy (offering);
  open_another_window ();
  click ("Not Now");
  g_assert_false (shows (OFFER));
  open_another_window ();
  click ("Discard");
  g_assert_false (shows (OFFER));
  g_assert_cmpuint (count_drafts ("=alive"), ==, 0);
  g_assert_cmpuint (count_drafts (""), ==, 1);
}

static void
test_two_scenes_get_two_windows (Fixture *fixture, gconstpointer data)
{
  GSubprocess *first = start_other ("older", "=older");

  kill_other (start_other ("newer", "=newer"));
  kill_other (first);

  GtkWindow *window = GTK_WINDOW (open_another_window ());

  recover ();
  assert_has_note ("newer");
  recover ();
  await (get_front_window () != window);
  assert_has_note ("older");
}

static void
test_follows_the_work (Fixture *fixture, gconstpointer data)
{
  click ("Check every pixel");
  await (count_drafts ("Sweep=true") == 1);
  press ("ctrl+z");
  await (count_drafts ("") == 0);

  press ("ctrl+d");
  await (count_drafts ("") == 1);
  click ("Examples");
  click ("One Floor");
  click ("Discard");
  await (count_drafts ("") == 0);
}

static void
test_follows_a_flight (Fixture *fixture, gconstpointer data)
{
  click ("Ship");
  hold ("Left");
  press ("period");
  await (count_drafts ("L:1") == 1);
  press ("period period");
  let_go ("Left");
  await (count_drafts ("L:1-3") == 1);
}

static void
test_damaged_draft_is_kept (Fixture *fixture, gconstpointer data)
{
  const CaromWork work = { CAROM_WORK_SCENE, (char *) "Odd",
                           .text = (char *) "[Carom]\nVersion=99\n" };
  CaromRecoveryFile *draft = carom_recovery_file_new (NULL);

  g_assert_true (carom_recovery_file_write (draft, &work, NULL));
  carom_recovery_file_unref (draft);
  open_another_window ();
  recover ();
  await (shows (".draft: The scene is from a newer Carom"));
  click ("Close");
  open_another_window ();
  click ("Discard");
  g_assert_cmpuint (count_drafts (""), ==, 0);
}

static void
test_version_1 (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = carom_test_read_data ("formats/version-1.draft");
  g_autofree char *folder = dup_drafts_folder ();
  g_autofree char *path = g_build_filename (folder, "old.draft", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  open_another_window ();
  recover ();
  await (has_title ("• One Floor – Carom") && shows ("Frame 2"));
}

static void
test_says_if_it_cannot_keep (Fixture *fixture, gconstpointer data)
{
  g_autofree char *folder = dup_drafts_folder ();
  g_autofree char *aside = g_strconcat (folder, "-aside", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_no_errno (g_rename (folder, aside));
  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  press ("ctrl+d");
  await (shows ("cannot keep a copy") && shows (g_strerror (ENOTDIR)));

  g_assert_no_errno (g_unlink (folder));
  press ("period ctrl+d");
  await (!shows ("cannot keep a copy"));
}

int
main (int argc, char **argv)
{
  program = argv[0];
  if (g_getenv (DEED) != NULL)
    {
      start_second_application (&argc, &argv);
      do_deed (g_getenv (DEED));
      return EXIT_FAILURE;
    }

  start_application (&argc, &argv);
  add_window_test ("/recovery/scene", NULL, test_scene);
  add_window_test ("/recovery/spares-a-newer-file", NULL, test_spares_a_newer_file);
  add_window_test ("/recovery/one-window-offers-only-what-is-lost", NULL,
                   test_one_window_offers_only_what_is_lost);
  add_window_test ("/recovery/two-scenes-get-two-windows", NULL, test_two_scenes_get_two_windows);
  add_window_test ("/recovery/follows-the-work", NULL, test_follows_the_work);
  add_window_test ("/recovery/follows-a-flight", NULL, test_follows_a_flight);
  add_window_test ("/recovery/damaged-draft-is-kept", NULL, test_damaged_draft_is_kept);
  add_window_test ("/recovery/version-1", NULL, test_version_1);
  add_window_test ("/recovery/says-if-it-cannot-keep", NULL, test_says_if_it_cannot_keep);
  return g_test_run ();
}
