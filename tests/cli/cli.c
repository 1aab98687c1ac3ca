#include "tests/cli/cli.h"

#include "tests/support/system.h"

static GSubprocess *
spawn (const char *arguments, const char *output_path)
{
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, "..", "app", "carom-cli", NULL);
  g_autofree char *program = g_shell_quote (path);
  g_autofree char *command = g_strjoin (" ", program, arguments, NULL);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDERR_PIPE | (output_path == NULL ? G_SUBPROCESS_FLAGS_STDOUT_PIPE : 0));
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;

  g_subprocess_launcher_set_cwd (launcher, carom_test_get_folder ());
  carom_test_redirect_output (launcher, output_path);
  g_subprocess_launcher_unsetenv (launcher, "DISPLAY");
  g_subprocess_launcher_unsetenv (launcher, "WAYLAND_DISPLAY");
  g_subprocess_launcher_unsetenv (launcher, "DBUS_SESSION_BUS_ADDRESS");
  g_subprocess_launcher_unsetenv (launcher, "G_MESSAGES_DEBUG");

  g_shell_parse_argv (command, NULL, &argv, &error);
  g_assert_no_error (error);
  GSubprocess *process =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  return process;
}

CaromOutcome
carom_cli_run_into (const char *arguments, const char *path)
{
  g_autoptr (GSubprocess) process = spawn (arguments, path);
  g_autoptr (GError) error = NULL;
  CaromOutcome outcome = { 0 };

  g_subprocess_communicate_utf8 (process, NULL, NULL, &outcome.out, &outcome.err, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process))
    g_error ("carom-cli crashed: %s", outcome.err);
  outcome.status = g_subprocess_get_exit_status (process);
  return outcome;
}

CaromOutcome
carom_cli_run (const char *arguments)
{
  return carom_cli_run_into (arguments, NULL);
}

char *
carom_cli_get_output (const char *arguments)
{
  g_auto (CaromOutcome) outcome = carom_cli_run (arguments);

  g_assert_cmpstr (outcome.err, ==, "");
  g_assert_cmpint (outcome.status, ==, 0);
  return g_steal_pointer (&outcome.out);
}

void
carom_cli_assert_refused (const char *arguments, int status, const char *message)
{
  g_auto (CaromOutcome) outcome = carom_cli_run (arguments);

  g_assert_cmpint (outcome.status, ==, status);
  g_assert_cmpstr (outcome.out, ==, "");
  carom_assert_contains (outcome.err, message);
}

void
carom_outcome_clear (CaromOutcome *outcome)
{
  g_clear_pointer (&outcome->out, g_free);
  g_clear_pointer (&outcome->err, g_free);
}
