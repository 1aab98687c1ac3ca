/* A file is replaced whole or not at all, on every system. */

#include "tests/core/saved-files.h"
#include "tests/support/system.h"

#include <glib/gstdio.h>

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
test_place_that_takes_no_files (void)
{
  g_autoptr (GFile) file = g_file_new_for_uri ("resource:///scene.carom");
  g_autoptr (GError) error = NULL;

  g_assert_false (carom_text_save (file, NEW, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
  carom_assert_contains (error->message, "resource:///scene.carom: ");
}

static void
test_nothing_is_saved_as_an_empty_file (void)
{
  g_autoptr (GFile) file = carom_test_write ("file", OLD);

  g_assert_true (carom_bytes_save (file, NULL, 0, NULL));
  assert_holds ("file", "");
}

static void
test_etags (void)
{
  g_autoptr (GFile) file = carom_test_file_new ("file");
  g_autofree char *absent = carom_file_dup_etag (file);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  g_assert_null (absent);
  g_assert_true (carom_text_replace (file, OLD, NULL, &first, NULL));
  g_assert_nonnull (first);
  g_assert_true (carom_text_replace (file, NEW, first, &second, NULL));
  assert_holds ("file", NEW);

  g_autofree char *current = carom_file_dup_etag (file);
  g_assert_cmpstr (second, ==, current);
}

static void
test_deleted_file_is_written (void)
{
  g_autoptr (GFile) file = carom_test_write ("file", OLD);
  g_autofree char *etag = backdate (file);

  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_true (carom_text_replace (file, NEW, etag, NULL, NULL));
  assert_holds ("file", NEW);
}

static void
test_name_in_any_script (void)
{
  g_autoptr (GFile) file = carom_test_write ("Schüler 迷路 🎱", OLD);

  g_assert_true (carom_text_save (file, NEW, NULL));
  assert_holds ("Schüler 迷路 🎱", NEW);
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
write_text (FILE *output, gconstpointer text, GCancellable *cancellable)
{
  fputs (text, output);
}

static void
test_stream_keeps_its_line_ends (void)
{
  g_autoptr (GFile) file = carom_test_write ("file", OLD);

  g_assert_true (carom_file_save (file, write_text, "a\nb\r\n", NULL, NULL));

  g_autofree char *text = carom_test_read ("file");
  g_assert_cmpstr (text, ==, "a\nb\r\n");
}

static void
test_newer_file_is_refused (void)
{
  g_autoptr (GFile) file = carom_test_write ("file", OLD);
  g_autofree char *stale = backdate (file);
  g_autoptr (GError) error = NULL;

  carom_test_put ("file", "theirs");
  g_assert_false (carom_text_replace (file, NEW, stale, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_holds ("file", "theirs");
}

/* Only Windows refuses, as it does while a spreadsheet has the marks open. */
static void
test_file_that_is_open_elsewhere (void)
{
  g_autoptr (GFile) file = carom_test_write ("file", OLD);
  FILE *reader = g_fopen (g_file_peek_path (file), "rb");

  g_assert_cmpint (carom_text_save (file, NEW, NULL), ==, !CAROM_TEST_ON_WINDOWS);
  g_assert_no_errno (fclose (reader));
  assert_holds ("file", CAROM_TEST_ON_WINDOWS ? OLD : NEW);
  g_assert_cmpuint (count_files (), ==, 1);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/saving/replaces-a-longer-file", test_replaces_a_longer_file);
  g_test_add_func ("/saving/place-that-takes-no-files", test_place_that_takes_no_files);
  g_test_add_func ("/saving/nothing-is-saved-as-an-empty-file",
                   test_nothing_is_saved_as_an_empty_file);
  g_test_add_func ("/saving/etags", test_etags);
  g_test_add_func ("/saving/deleted-file-is-written", test_deleted_file_is_written);
  g_test_add_func ("/saving/name-in-any-script", test_name_in_any_script);
  g_test_add_func ("/saving/stream-keeps-its-line-ends", test_stream_keeps_its_line_ends);
  g_test_add_func ("/saving/newer-file-is-refused", test_newer_file_is_refused);
  g_test_add_func ("/saving/file-that-is-open-elsewhere", test_file_that_is_open_elsewhere);
  return g_test_run ();
}
