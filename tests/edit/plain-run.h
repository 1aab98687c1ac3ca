/* What the real simulation does, found the slow way, to hold the predictions against. */

#pragma once

#include "core/bounce/future.h"
#include "core/bounce/state.h"
#include "core/sim/cursor.h"

typedef struct
{
  CaromFuture future;
  CaromCell last_cell; /* The empty one, after a fault other than an escape. */
  CaromCellUses uses;
} CaromOutcome;

/* Runs one ball until it stops or is back in a state that it has been in. */
CaromOutcome carom_plain_run_alone (const CaromBounceSetup *setup, CaromStart start);

CaromCursor *carom_plain_run_to (CaromSimulation *simulation, guint frame);

const CaromBounceState *carom_state_of (const CaromCursor *cursor);

/* In its place or its direction. */
gboolean carom_ball_differs (const CaromCursor *a, const CaromCursor *b, guint ball);
