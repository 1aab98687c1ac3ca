#include "tests/support/pdf.h"

GBytes *
carom_test_draw_pdf (GBytes *pdf)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) poppler =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error,
                        "pdftoppm", "-r", "72", "-", NULL);
  GBytes *pages = NULL;

  g_assert_no_error (error);
  g_assert_true (g_subprocess_communicate (poppler, pdf, NULL, &pages, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (poppler));
  g_assert_cmpuint (g_bytes_get_size (pages), >, 0);
  return pages;
}
