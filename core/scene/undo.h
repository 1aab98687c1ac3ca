/* The edits that can be undone and redone. A simulation never changes, so an edit is remembered
 * simply as the simulation that it replaced. */

#pragma once

#include "core/sim/simulation.h"

typedef struct
{
  CaromSimulation *simulation;
  guint actor; /* The one that was selected. */
} CaromVersion;

typedef struct
{
  GArray *past, *future; /* Of CaromVersion, the nearest last. */
} CaromUndo;

void carom_undo_init (CaromUndo *undo);
void carom_undo_clear (CaromUndo *undo);

/* Notes that @old has given way to @next. The oldest edits are forgotten past @budget bytes. */
void carom_undo_record (CaromUndo *undo, CaromVersion old, CaromSimulation *next, gsize budget);

/* Each trades @present for its neighbour, whose simulation the caller then owns. */
CaromVersion carom_undo_go_back (CaromUndo *undo, CaromVersion present);
CaromVersion carom_undo_go_forward (CaromUndo *undo, CaromVersion present);
