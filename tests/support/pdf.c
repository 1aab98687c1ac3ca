#include "tests/support/pdf.h"

#include "tests/support/system.h"

#include <glib/gstdio.h>

static GBytes *
run_poppler (const char *command, GBytes *pdf)
{
  g_autofree char *folder = g_dir_make_tmp ("carom-test-XXXXXX", NULL);
  g_autofree char *input = g_build_filename (folder, "in", NULL);
  g_autofree char *output = g_build_filename (folder, "out", NULL);
  char *data = NULL;
  gsize size = 0;

  g_assert_true (g_file_set_contents_full (input, g_bytes_get_data (pdf, NULL),
                                           (gssize) g_bytes_get_size (pdf),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_true (carom_test_run_shell (folder, command));
  g_assert_true (g_file_get_contents (output, &data, &size, NULL));
  g_assert_cmpuint (size, >, 0);

  g_unlink (input);
  g_unlink (output);
  g_rmdir (folder);
  return g_bytes_new_take (data, size);
}

GBytes *
carom_test_draw_pdf (GBytes *pdf)
{
  return run_poppler ("pdftoppm -r 72 in >out", pdf);
}

GStrv
carom_test_read_pdf (GBytes *pdf)
{
  g_autoptr (GBytes) output = run_poppler ("pdftotext -raw -enc UTF-8 in out", pdf);

  /* Every page ends with a form feed, so the last one is dropped. */
  g_autofree char *text =
      g_strndup (g_bytes_get_data (output, NULL), g_bytes_get_size (output) - 1);

  return g_strsplit (text, "\f", -1);
}
