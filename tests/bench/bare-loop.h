/* The yardstick for the fates: a plain C loop that follows and memoises each state. It shares no
 * code with the core, knows only eight ways, and keeps neither blame nor reach. */

#pragma once

#include "core/bounce/bounce.h"

typedef struct _BareLoop BareLoop;

/* Copies the maze and the table into plain arrays, so that a run does not pay for that. */
BareLoop *bare_loop_new (const CaromBounceSetup *setup);
void bare_loop_free (BareLoop *loop);

/* Returns how many starts on free pixels never stop. */
guint bare_loop_run (const BareLoop *loop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BareLoop, bare_loop_free)
