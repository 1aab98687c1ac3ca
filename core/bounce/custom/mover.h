/* Gives a bounce program its ball, its maze and its table, and reads back the move that it made.
 * One thread at a time may use a mover. */

#pragma once

#include "core/bounce/custom/custom-rule.h"

typedef struct _CaromMover CaromMover;

CaromMover *carom_mover_new (CaromProgram *program);
void carom_mover_free (CaromMover *mover);

const CaromProgram *carom_mover_get_program (const CaromMover *mover);

/* Fills in @record and @probes, unless they are NULL. */
CaromCustomMove carom_mover_move (CaromMover *mover, const CaromBounceSetup *setup,
                                  CaromStart start, CaromRecord *record, GArray *probes);
