/* Saving, with what only Unix has: links, pipes, owners and a limit on the size of files. */

#define _POSIX_C_SOURCE 200809L /* For links, pipes and users. */

#include "core/base/saving.h"
#include "tests/core/saved-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

#define NOBODY 65534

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
test_failure_leaves_no_new_file (void)
{
  g_autoptr (GFile) file = carom_test_file_new ("file");

  fail_to_save (file);
  g_assert_cmpuint (count_files (), ==, 0);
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

  fail_to_save (outer);
  assert_holds ("file", "");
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

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      GStatBuf status;

      g_assert_no_errno (g_chmod (g_file_peek_path (file), modes[i]));
      g_assert_true (carom_text_save (file, NEW, NULL));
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

/* The etag must survive too, or the next save would ask about a change that nobody made. */
static void
fail_and_then_save (GFile *file)
{
  g_autofree char *etag = backdate (file);

  fail_to_save (file);
  assert_file_holds (file, OLD);
  g_assert_true (carom_text_replace (file, NEW, etag, NULL, NULL));
  assert_file_holds (file, NEW);
}

static void
test_failure_keeps_the_old_file (void)
{
  g_autoptr (GFile) file = carom_test_write ("file", OLD);

  fail_and_then_save (file);
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
test_hard_link_stays (void)
{
  g_autoptr (GFile) file = carom_test_write ("file", OLD);
  g_autoptr (GFile) twin = carom_test_file_new ("twin");

  g_assert_no_errno (link (g_file_peek_path (file), g_file_peek_path (twin)));
  fail_and_then_save (file);
  assert_holds ("twin", NEW);
  g_assert_cmpuint (count_files (), ==, 2);
}

static void
test_acl_stays (void)
{
  static const char name[] = "system.posix_acl_access";
  /* As Linux stores it: a version, then each entry's tag, permissions and user. */
  static const char acl[] = "\x02\0\0\0"
                            "\x01\0\x06\0\xff\xff\xff\xff" /* user::rw- */
                            "\x02\0\x06\0\0\0\0\0"         /* user:root:rw- */
                            "\x04\0\0\0\xff\xff\xff\xff"   /* group::--- */
                            "\x10\0\x06\0\xff\xff\xff\xff" /* mask::rw- */
                            "\x20\0\0\0\xff\xff\xff\xff";  /* other::--- */
  g_autoptr (GFile) file = carom_test_write ("file", OLD);
  char kept[sizeof acl];

  if (setxattr (g_file_peek_path (file), name, acl, sizeof acl - 1, 0) != 0)
    {
      g_assert_cmpint (errno, ==, ENOTSUP);
      g_test_skip ("This disk has no ACLs");
      return;
    }

  fail_and_then_save (file);

  const gssize size = getxattr (g_file_peek_path (file), name, kept, sizeof kept);
  g_assert_cmpint (size, >, 0);
  g_assert_cmpmem (kept, size, acl, sizeof acl - 1);
}

static void
test_changed_file_is_refused (void)
{
  g_autoptr (GFile) file = carom_test_write ("file", OLD);
  g_autoptr (GFile) link = make_link ("link", "file");
  g_autofree char *stale = backdate (file);
  GFile *const names[] = { file, link };

  carom_test_put ("file", "theirs");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) error = NULL;
      char *new_etag = NULL;

      g_assert_false (carom_text_replace (names[i], NEW, stale, &new_etag, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
      g_assert_null (new_etag);
      assert_holds ("file", "theirs");
    }

  g_assert_true (carom_text_replace (file, NEW, NULL, NULL, NULL));
  assert_holds ("file", NEW);
}

static void
write_then_cancel (FILE *output, gconstpointer text, GCancellable *cancellable)
{
  fputs (text, output);
  g_cancellable_cancel (cancellable);
}

/* Through a link, which GIO would empty as it began. */
static void
test_stream_is_saved_unless_cancelled (void)
{
  G_GNUC_UNUSED g_autoptr (GFile) file = carom_test_write ("file", OLD);
  g_autoptr (GFile) link = make_link ("link", "file");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (carom_file_save (link, write_then_cancel, NEW, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_holds ("file", OLD);

  g_assert_true (carom_file_save (link, write_then_cancel, NEW, NULL, NULL));
  assert_holds ("file", NEW);
}

/* Nothing is read-only to root, so root saves as another user, who cannot enter the scratch folder.
 */
static void
try_locked_file (int folder_mode, int file_mode, void (*check) (GFile *file))
{
  const uid_t user = geteuid ();

  g_assert_no_errno (seteuid (user == 0 ? NOBODY : user));

  g_autofree char *folder = g_dir_make_tmp ("carom-test-XXXXXX", NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "file", NULL);

  g_assert_true (carom_text_save (file, OLD, NULL));
  g_assert_no_errno (g_chmod (g_file_peek_path (file), file_mode));
  g_assert_no_errno (g_chmod (folder, folder_mode));
  check (file);

  g_assert_no_errno (g_chmod (folder, 0700));
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_no_errno (g_rmdir (folder));
  g_assert_no_errno (seteuid (user));
}

static void
assert_is_refused (GFile *file)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (carom_text_save (file, NEW, &error));
  carom_assert_contains (error->message, g_file_peek_path (file));
  carom_assert_contains (error->message, "Permission denied");
  assert_file_holds (file, OLD);
}

static void
test_read_only_file_is_refused (void)
{
  try_locked_file (0700, 0400, assert_is_refused);
}

static void
test_file_in_a_read_only_folder_is_saved (void)
{
  try_locked_file (0500, 0600, fail_and_then_save);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/saving/failure-keeps-the-old-file", test_failure_keeps_the_old_file);
  g_test_add_func ("/saving/failure-leaves-no-new-file", test_failure_leaves_no_new_file);
  g_test_add_func ("/saving/links-stay", test_links_stay);
  g_test_add_func ("/saving/loop-of-links", test_loop_of_links);
  g_test_add_func ("/saving/permissions-stay", test_permissions_stay);
  g_test_add_func ("/saving/longest-name", test_longest_name);
  g_test_add_func ("/saving/pipe-is-written-to", test_pipe_is_written_to);
  g_test_add_func ("/saving/hard-link-stays", test_hard_link_stays);
  g_test_add_func ("/saving/acl-stays", test_acl_stays);
  g_test_add_func ("/saving/changed-file-is-refused", test_changed_file_is_refused);
  g_test_add_func ("/saving/stream-is-saved-unless-cancelled",
                   test_stream_is_saved_unless_cancelled);
  g_test_add_func ("/saving/read-only-file-is-refused", test_read_only_file_is_refused);
  g_test_add_func ("/saving/file-in-a-read-only-folder-is-saved",
                   test_file_in_a_read_only_folder_is_saved);
  return g_test_run ();
}
