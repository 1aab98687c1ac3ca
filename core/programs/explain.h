/* Puts Lua's complaints into words for a beginner, who has probably met Python first. */

#pragma once

#include <glib.h>

/* Why @source does not compile, given Lua's @message. @line gets the line to look at, which may be
 * before Lua's own, or 0 if there is none. */
char *carom_explain_syntax (const char *source, const char *message, int *line);

/* Why a run failed, given Lua's @message. @line gets the line that it names, or 0. */
char *carom_explain_failure (const char *message, int *line);
