#include "tests/support/harness.h"
#include "tests/support/system.h"

/* It is quick to compile, and has a comma. */
#define GERMAN "de_DE.ISO-8859-1"

gboolean
carom_test_skip_on_windows (const char *reason)
{
  return FALSE;
}

gboolean
carom_test_run_shell (const char *folder, const char *command)
{
  const char *const argv[] = { "/bin/sh", "-c", command, NULL };
  int status = 0;

  g_assert_true (g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                               NULL, &status, NULL));
  return g_spawn_check_wait_status (status, NULL);
}

/* Few systems have the locale installed, but many can compile it into the scratch folder. */
const char *
carom_test_choose_german (void)
{
  carom_test_run_shell (carom_test_get_folder (), "localedef -i de_DE -f ISO-8859-1 ./" GERMAN);
  g_setenv ("LOCPATH", carom_test_get_folder (), TRUE);
  g_setenv ("LC_ALL", GERMAN, TRUE);
  return GERMAN;
}

void
carom_test_redirect_output (GSubprocessLauncher *launcher, const char *path)
{
  g_subprocess_launcher_set_stdout_file_path (launcher, path);
}
