#include "tests/support/harness.h"

#include "core/system/system.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <stdlib.h>

#define SEED 1990

/* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks on purpose and so fails every sanitized run. */
static char *scratch_root;

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name = NULL; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);
      remove_tree (child);
    }
  g_remove (path);
}

static void
remove_scratch_root (void)
{
  remove_tree (scratch_root);
}

void
carom_test_init (int *argc, char ***argv)
{
  carom_system_prepare ();
  g_test_init (argc, argv, NULL);
  setlocale (LC_ALL, "");

  scratch_root = g_dir_make_tmp ("carom-test-XXXXXX", NULL);
  g_assert_nonnull (scratch_root);
  g_assert_no_errno (atexit (remove_scratch_root));
}

void
carom_test_add_table (const char *prefix, gconstpointer cases, gsize n_cases, gsize case_size,
                      GTestDataFunc test)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      gconstpointer test_case = (const char *) cases + i * case_size;
      g_autofree char *path = g_strjoin ("/", prefix, *(const char *const *) test_case, NULL);

      g_test_add_data_func (path, test_case, test);
    }
}

GRand *
carom_test_rand_new (void)
{
  return g_rand_new_with_seed (SEED);
}

const char *
carom_test_get_folder (void)
{
  char *folder = g_build_filename (scratch_root, g_test_get_path (), NULL);

  g_test_queue_free (folder);
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return folder;
}

GFile *
carom_test_file_new (const char *name)
{
  return g_file_new_build_filename (carom_test_get_folder (), name, NULL);
}

void
carom_test_put_bytes (const char *name, gconstpointer data, gsize size)
{
  g_autofree char *path = g_build_filename (carom_test_get_folder (), name, NULL);
  g_autoptr (GError) error = NULL;

  /* The default flags wait for the disk, and without them GLib 2.74 does not truncate. */
  g_remove (path);
  g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0644, &error);
  g_assert_no_error (error);
}

void
carom_test_put (const char *name, const char *text)
{
  carom_test_put_bytes (name, text, strlen (text));
}

GFile *
carom_test_write (const char *name, const char *text)
{
  carom_test_put (name, text);
  return carom_test_file_new (name);
}

static char *
read_path (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

char *
carom_test_read (const char *name)
{
  g_autofree char *path = g_build_filename (carom_test_get_folder (), name, NULL);

  return read_path (path);
}

char *
carom_test_read_data (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", name, NULL);

  return read_path (path);
}

char *
carom_test_find_shared (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "..", "shared", name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);

  g_test_skip_printf ("There is no ../shared/%s", name);
  return NULL;
}

char *
carom_test_replace (const char *text, const char *old, const char *new)
{
  GString *result = g_string_new (text);

  if (g_string_replace (result, old, new, 0) == 0)
    g_error ("There is no “%s” to replace", old);
  return g_string_free (result, FALSE);
}

const char *
carom_test_localize (const char *text)
{
  if (text == NULL)
    return NULL;

  g_autoptr (GRegex) point = g_regex_new ("(?<=\\d)\\.(?=\\d)", 0, 0, NULL);
  char *local = g_regex_replace_literal (point, text, -1, 0, localeconv ()->decimal_point, 0, NULL);

  g_test_queue_free (local);
  return local;
}

void
carom_test_check_contains (const char *text, const char *part, const char *location)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("%s: “%s” should contain “%s”", location, text != NULL ? text : "NULL", part);
}
