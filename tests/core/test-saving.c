/* A file is replaced whole or not at all. */

#define _POSIX_C_SOURCE 200809L /* For links, pipes and users. */

#include "core/base/saving.h"
#include "core/base/text.h"
#include "tests/support/harness.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define NOBODY 65534
#define OLD "old"
#define NEW "a text too long for the disk"

static guint
count_files (void)
{
  g_autoptr (GDir) folder = g_dir_open (carom_test_get_folder (), 0, NULL);
  guint n_files = 0;

  while (g_dir_read_name (folder) != NULL)
    n_files++;
  return n_files;
}

static void
assert_holds (const char *name, const char *expected)
{
  g_autofree char *text = carom_test_read (name);

  g_assert_cmpstr (text, ==, expected);
}

/* A limit on the size of files stands in for a full disk, and binds root too. */
static void
fail_to_save (GFile *file)
{
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ sizeof NEW / 2, usual.rlim_max }));
  const gboolean is_saved = carom_text_save (file, NEW, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_false (is_saved);
  carom_assert_contains (error->message, g_file_peek_path (file));
  carom_assert_contains (error->message, "File too large");
}

static void
test_replaces_a_longer_file (void)
{
  static const char data[] = { 'a', 0, 'b' };
  g_autoptr (GFile) file = carom_test_write ("file", NEW);

  g_assert_true (carom_bytes_save (file, data, sizeof data, NULL));

  g_autoptr (GBytes) saved = carom_bytes_load (file, NULL);
  g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), data, sizeof data);
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
test_failure_keeps_the_old_file (void)
{
  g_autoptr (GFile) file = carom_test_write ("file", OLD);

  fail_to_save (file);
  assert_holds ("file", OLD);
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
test_failure_leaves_no_new_file (void)
{
  g_autoptr (GFile) file = carom_test_file_new ("file");

  fail_to_save (file);
  g_assert_cmpuint (count_files (), ==, 0);
}

static void
test_file_without_a_path (void)
{
  g_autoptr (GFile) file = g_file_new_for_uri ("resource:///scene.carom");
  g_autoptr (GError) error = NULL;

  g_assert_false (carom_text_save (file, NEW, &error));
  carom_assert_contains (error->message, "scene.carom: Carom can save only to a folder");
}

static GFile *
make_link (const char *name, const char *target)
{
  GFile *link = carom_test_file_new (name);

  g_assert_true (g_file_make_symbolic_link (link, target, NULL, NULL));
  return link;
}

static void
test_links_stay (void)
{
  g_autoptr (GFile) inner = make_link ("inner", "file");
  g_autoptr (GFile) outer = make_link ("outer", g_file_peek_path (inner));

  g_assert_true (carom_text_save (outer, OLD, NULL));
  assert_holds ("file", OLD);
  fail_to_save (outer);
  assert_holds ("file", OLD);
  g_assert_true (carom_text_save (outer, NEW, NULL));
  assert_holds ("file", NEW);

  g_assert_true (g_file_test (g_file_peek_path (inner), G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_test (g_file_peek_path (outer), G_FILE_TEST_IS_SYMLINK));
  g_assert_cmpuint (count_files (), ==, 3);
}

static void
test_loop_of_links (void)
{
  g_autoptr (GFile) link = make_link ("link", "link");
  g_autoptr (GError) error = NULL;

  g_assert_false (carom_text_save (link, NEW, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS);
}

static void
test_permissions_stay (void)
{
  static const int modes[] = { 0600, 0666, 0750 };
  g_autoptr (GFile) file = carom_test_write ("file", OLD);
  g_autoptr (GFile) link = make_link ("link", "file");

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      GStatBuf status;

      g_assert_no_errno (g_chmod (g_file_peek_path (file), modes[i]));
      g_assert_true (carom_text_save (link, NEW, NULL));
      g_assert_no_errno (g_stat (g_file_peek_path (file), &status));
      g_assert_cmpint (status.st_mode & 0777, ==, modes[i]);
    }
}

static void
test_longest_name (void)
{
  g_autofree char *name = g_strnfill (255, 'a');
  g_autoptr (GFile) file = carom_test_write (name, OLD);

  g_assert_true (carom_text_save (file, NEW, NULL));
  assert_holds (name, NEW);
}

static void
test_pipe_is_written_to (void)
{
  g_autoptr (GFile) file = carom_test_file_new ("pipe");
  char received[sizeof NEW] = "";

  g_assert_no_errno (mkfifo (g_file_peek_path (file), 0600));

  const int reader = g_open (g_file_peek_path (file), O_RDONLY | O_NONBLOCK, 0);
  g_assert_true (carom_text_save (file, NEW, NULL));
  g_assert_no_errno ((int) read (reader, received, sizeof received - 1));
  g_assert_cmpstr (received, ==, NEW);
  g_close (reader, NULL);
}

typedef struct
{
  const char *name;
  int folder_mode, file_mode;
} Lock;

static const Lock locks[] = { { "folder", 0555, 0666 }, { "file", 0777, 0444 } };

/* Nothing is read-only to root, so root saves as another user, who cannot enter the scratch folder.
 */
static void
test_read_only (gconstpointer data)
{
  const Lock *lock = data;
  const uid_t user = geteuid ();
  g_autofree char *folder = g_dir_make_tmp ("carom-test-XXXXXX", NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "file", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (carom_text_save (file, OLD, NULL));
  g_assert_no_errno (g_chmod (g_file_peek_path (file), lock->file_mode));
  g_assert_no_errno (g_chmod (folder, lock->folder_mode));

  g_assert_no_errno (seteuid (user == 0 ? NOBODY : user));
  g_assert_false (carom_text_save (file, NEW, &error));
  g_assert_no_errno (seteuid (user));

  g_autofree char *text = carom_text_load (file, NULL);
  g_autofree char *message = g_strconcat (g_file_peek_path (file), ": Permission denied", NULL);
  g_assert_cmpstr (error->message, ==, message);
  g_assert_cmpstr (text, ==, OLD);

  g_assert_no_errno (g_chmod (folder, 0700));
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_no_errno (g_rmdir (folder));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/saving/replaces-a-longer-file", test_replaces_a_longer_file);
  g_test_add_func ("/saving/failure-keeps-the-old-file", test_failure_keeps_the_old_file);
  g_test_add_func ("/saving/failure-leaves-no-new-file", test_failure_leaves_no_new_file);
  g_test_add_func ("/saving/file-without-a-path", test_file_without_a_path);
  g_test_add_func ("/saving/links-stay", test_links_stay);
  g_test_add_func ("/saving/loop-of-links", test_loop_of_links);
  g_test_add_func ("/saving/permissions-stay", test_permissions_stay);
  g_test_add_func ("/saving/longest-name", test_longest_name);
  g_test_add_func ("/saving/pipe-is-written-to", test_pipe_is_written_to);
  carom_test_add_cases ("/saving/read-only", locks, test_read_only);
  return g_test_run ();
}
