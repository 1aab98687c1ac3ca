#include "tests/support/system.h"

#include <glib/gstdio.h>
#include <windows.h>

#define GERMAN "German_Germany"
#define STATUS "shell-status"

gboolean
carom_test_skip_on_windows (const char *reason)
{
  g_test_skip (reason);
  return TRUE;
}

/* Wine starts a Linux program but cannot wait for it, so the shell leaves its status in a file.
 * Meson has put the cross compiler's tools first in PATH. */
gboolean
carom_test_run_shell (const char *folder, const char *command)
{
  g_autofree char *line = g_strdup_printf (
      "sh -c \"PATH=/usr/bin:/bin; (%s); echo $? >status; mv status " STATUS "\"", command);
  g_autofree wchar_t *wide_line = g_utf8_to_utf16 (line, -1, NULL, NULL, NULL);
  g_autofree wchar_t *wide_folder = g_utf8_to_utf16 (folder, -1, NULL, NULL, NULL);
  g_autofree char *path = g_build_filename (folder, STATUS, NULL);
  g_autofree char *status = NULL;
  STARTUPINFOW start = { sizeof start };
  PROCESS_INFORMATION process;

  g_assert_null (strchr (command, '"'));
  g_assert_true (CreateProcessW (L"Z:\\bin\\sh", wide_line, NULL, NULL, FALSE, 0, NULL, wide_folder,
                                 &start, &process));
  while (!g_file_get_contents (path, &status, NULL, NULL))
    g_usleep (10 * G_TIME_SPAN_MILLISECOND);
  g_unlink (path);
  return g_str_equal (status, "0\n");
}

const char *
carom_test_choose_german (void)
{
  g_setenv ("LC_ALL", GERMAN, TRUE);
  return GERMAN;
}

/* GLib can do this only on Unix, and the tests that ask for it need /dev/full. */
void
carom_test_redirect_output (GSubprocessLauncher *launcher, const char *path)
{
  g_assert_null (path);
}
