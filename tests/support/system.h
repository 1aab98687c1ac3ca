/* What the tests do in one way on Linux and in another under Wine. */

#pragma once

#include <gio/gio.h>

#define CAROM_TEST_ON_WINDOWS (G_DIR_SEPARATOR == '\\')

/* On Windows, skips the test for @reason and returns TRUE. */
gboolean carom_test_skip_on_windows (const char *reason);

/* Runs a command of Linux's shell in @folder, and returns whether it succeeded. */
gboolean carom_test_run_shell (const char *folder, const char *command);

/* Names a German locale in LC_ALL, for the next setlocale() and for any child, and returns that
 * name. */
const char *carom_test_choose_german (void);

void carom_test_redirect_output (GSubprocessLauncher *launcher, const char *path);
