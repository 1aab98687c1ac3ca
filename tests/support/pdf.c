#include "tests/support/pdf.h"

static GBytes *
run_poppler (const char *const *command, GBytes *pdf)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) poppler = g_subprocess_newv (
      command, G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
  GBytes *output = NULL;

  g_assert_no_error (error);
  g_assert_true (g_subprocess_communicate (poppler, pdf, NULL, &output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (poppler));
  g_assert_cmpuint (g_bytes_get_size (output), >, 0);
  return output;
}

GBytes *
carom_test_draw_pdf (GBytes *pdf)
{
  return run_poppler ((const char *[]){ "pdftoppm", "-r", "72", "-", NULL }, pdf);
}

GStrv
carom_test_read_pdf (GBytes *pdf)
{
  g_autoptr (GBytes) output =
      run_poppler ((const char *[]){ "pdftotext", "-raw", "-enc", "UTF-8", "-", "-", NULL }, pdf);

  /* Every page ends with a form feed, so the last one is dropped. */
  g_autofree char *text =
      g_strndup (g_bytes_get_data (output, NULL), g_bytes_get_size (output) - 1);

  return g_strsplit (text, "\f", -1);
}
