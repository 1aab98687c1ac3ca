/* Runs the real carom-cli in the test's scratch folder, without a display or a session bus. */

#pragma once

#include "tests/support/harness.h"

typedef struct
{
  int status;
  char *out;
  char *err;
} CaromOutcome;

/* @arguments are split as a shell would split them. */
CaromOutcome carom_cli_run (const char *arguments);

/* With standard output going to the file at @path. */
CaromOutcome carom_cli_run_into (const char *arguments, const char *path);

/* The output of a run that must succeed without a word on standard error. */
char *carom_cli_get_output (const char *arguments);

/* That a run ends with @status, prints no result, and has @message on standard error. */
void carom_cli_assert_refused (const char *arguments, int status, const char *message);

void carom_outcome_clear (CaromOutcome *outcome);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromOutcome, carom_outcome_clear)
