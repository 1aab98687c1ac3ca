/* The yardsticks for running and for the fates, as plain C loops. They share no code with the core,
 * know only eight ways, and keep no record of what happened. */

#pragma once

#include "core/bounce/bounce.h"

typedef struct _BareLoop BareLoop;

/* Copies the maze and the table into plain arrays, so that a run does not pay for that. */
BareLoop *bare_loop_new (const CaromBounceSetup *setup);
void bare_loop_free (BareLoop *loop);

/* The article's loop: move, detect, probe and look up. No ball may leave the maze. */
void bare_loop_move (const BareLoop *loop, CaromStart *balls, guint n_balls, guint n_frames);

/* Follows and memoises each state. Returns how many starts on free pixels never stop. */
guint bare_loop_run (const BareLoop *loop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BareLoop, bare_loop_free)
