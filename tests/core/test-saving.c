/* A file is replaced whole or not at all. */

#include "core/base/saving.h"
#include "core/base/text.h"
#include "tests/support/harness.h"

#include <signal.h>
#include <sys/resource.h>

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

  g_autofree char *text = carom_test_read ("file");
  g_assert_cmpstr (text, ==, OLD);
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

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/saving/replaces-a-longer-file", test_replaces_a_longer_file);
  g_test_add_func ("/saving/failure-keeps-the-old-file", test_failure_keeps_the_old_file);
  g_test_add_func ("/saving/failure-leaves-no-new-file", test_failure_leaves_no_new_file);
  g_test_add_func ("/saving/file-without-a-path", test_file_without_a_path);
  return g_test_run ();
}
