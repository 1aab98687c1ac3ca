/* A reading is as much of one ball's move as has happened by a given sub-step: its probes, their
 * mask and the look-up in the table. The overlays, the magnifier, the table and the narration all
 * show a reading, so they cannot disagree. */

#pragma once

#include "core/bounce/state.h"

typedef struct
{
  guint ball;
  guint frame; /* Of the move. */
  CaromWays ways;
  CaromMove move;
  CaromBounceLine line; /* The last sub-step of the move that has run; END before the first move. */

  /* A preview shows what the probes would say; the program has not asked them. */
  gboolean is_preview;
  guint n_probes; /* How many probes, from p1, are known. */
  guint mask;     /* The sum of those. */
  gboolean has_cell;
  CaromDirection column;  /* Of that cell. A custom rule may read another than the ball's own. */
  CaromBounceEvent event; /* None until the move is over. */

  /* For a prediction. What they hide has been wiped from the move. */
  gboolean hides_mask, hides_cell, hides_turn;

  /* NULL under the built-in rule. See core/bounce/custom/custom-reading.h. */
  const CaromBounceSetup *custom_setup;
  CaromOrigin origin;
  CaromDirection entry; /* What the cell held, which the program need not have obeyed. */
  guint n_steps_run;    /* G_MAXUINT once the move is over. */
} CaromReading;

/* The ball's move under way, or else its latest; a stopped ball keeps the move that stopped it. */
CaromReading carom_reading_new (const CaromBounceState *state, const CaromBounceSetup *setup,
                                guint ball);

/* The ball's latest move that had an event, or one in frame 0 if it has had none. */
CaromReading carom_reading_new_for_incident (const CaromBounceState *state,
                                             const CaromBounceSetup *setup, guint ball);

/* What the probes would say where the ball is now. */
CaromReading carom_reading_new_preview (const CaromBounceState *state,
                                        const CaromBounceSetup *setup, guint ball);
