/* Works out what a bounce table's cell ought to hold: the wall that its probe mask implies, and how
 * a ball would be reflected off it. */

#pragma once

#include "core/bounce/table-private.h"

typedef struct
{
  guint mask;
  CaromDirection from;
} CaromCell;

static inline gboolean
carom_cell_equal (CaromCell a, CaromCell b)
{
  return a.mask == b.mask && a.from == b.from;
}

/* The direction in which a ball leaves the cell's wall as light leaves a mirror. */
CaromDirection carom_cell_get_mirror (CaromCell cell);

/* Whether a ball leaving in @direction would go further into the wall that @mask implies. */
gboolean carom_mask_blocks (guint mask, CaromDirection direction);

/* Fills the empty cells of rows 0 to 14 with mirror bounces. */
void carom_table_complete (CaromTable *table);

/* Sets a cell, and its rotations and reflections to match. Where a reflection would give one cell
 * two answers, the rotation's stands. */
void carom_table_set_symmetric (CaromTable *table, CaromCell cell, CaromDirection to);
