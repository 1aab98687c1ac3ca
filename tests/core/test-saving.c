/* A file is replaced whole or not at all, however it is reached. */

/* For link(), symlink() and SIGXFSZ. */
#define _XOPEN_SOURCE 700

#include "core/base/saving.h"
#include "tests/support/harness.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define OLD "old"
#define NEW "a text too long for the disk"

static void
make_plain_file (void)
{
  carom_test_put ("real", OLD);
  g_assert_no_errno (g_chmod ("real", 0600));
}

static void
make_symbolic_links (void)
{
  make_plain_file ();
  g_assert_no_errno (g_mkdir ("folder", 0700));
  g_assert_no_errno (symlink ("../real", "folder/link"));
  g_assert_no_errno (symlink ("folder/link", "link"));
}

/* By its text alone, "shortcut/../real" would be another file. */
static void
make_link_in_linked_folder (void)
{
  make_symbolic_links ();
  g_assert_no_errno (g_mkdir ("other", 0700));
  g_assert_no_errno (symlink ("../folder", "other/shortcut"));
}

static void
make_hard_link (void)
{
  make_plain_file ();
  g_assert_no_errno (link ("real", "twin"));
}

typedef struct
{
  const char *name;
  void (*prepare) (void);
  const char *path; /* A way to the file called "real". */
} Route;

static const Route routes[] = {
  { "plain-file", make_plain_file, "real" },
  { "symbolic-links", make_symbolic_links, "link" },
  { "hard-link", make_hard_link, "real" },
};

static const Route detour = { NULL, make_link_in_linked_folder, "other/shortcut/link" };

static void
enter_folder (void)
{
  g_assert_no_errno (g_chdir (carom_test_get_folder ()));
}

static guint
count_files (void)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);
  guint n_files = 0;

  while (g_dir_read_name (folder) != NULL)
    n_files++;
  return n_files;
}

/* A limit on the size of files stands in for a full disk, and binds root too. */
static void
fail_to_save (const char *name)
{
  g_autoptr (GFile) file = carom_test_file_new (name);
  g_autoptr (GError) error = NULL;
  const guint n_files = count_files ();
  struct rlimit usual;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ sizeof NEW / 2, usual.rlim_max }));
  const gboolean is_saved = carom_text_save (file, NEW, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_false (is_saved);
  carom_assert_contains (error->message, "File too large");
  g_assert_cmpuint (count_files (), ==, n_files);
}

static void
test_success (gconstpointer data)
{
  const Route *route = data;
  g_autoptr (GFile) file = carom_test_file_new (route->path);
  GStatBuf status;

  enter_folder ();
  route->prepare ();
  g_assert_true (carom_text_save (file, NEW, NULL));

  g_autofree char *text = carom_test_read ("real");
  g_assert_cmpstr (text, ==, NEW);
  g_assert_no_errno (g_stat ("real", &status));
  g_assert_cmphex (status.st_mode & 0777, ==, 0600);
}

static void
test_failure (gconstpointer data)
{
  const Route *route = data;

  enter_folder ();
  route->prepare ();
  fail_to_save (route->path);

  g_autofree char *text = carom_test_read ("real");
  g_assert_cmpstr (text, ==, OLD);
}

static void
test_failure_leaves_no_new_file (void)
{
  enter_folder ();
  fail_to_save ("new");
  g_assert_false (g_file_test ("new", G_FILE_TEST_EXISTS));
}

static void
test_link_to_itself (void)
{
  g_autoptr (GFile) file = carom_test_file_new ("loop");
  g_autoptr (GError) error = NULL;

  enter_folder ();
  g_assert_no_errno (symlink ("loop", "loop"));
  g_assert_false (carom_text_save (file, NEW, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/saving/success", routes, test_success);
  carom_test_add_cases ("/saving/failure", routes, test_failure);
  g_test_add_data_func ("/saving/success/link-in-linked-folder", &detour, test_success);
  g_test_add_func ("/saving/failure-leaves-no-new-file", test_failure_leaves_no_new_file);
  g_test_add_func ("/saving/link-to-itself", test_link_to_itself);
  return g_test_run ();
}
