/* The table as a plain value, to copy and to read in the rule's inner loop. */

#pragma once

#include "core/bounce/direction-private.h"
#include "core/bounce/table.h"

struct _CaromTable
{
  CaromWays ways;
  /* Indexed by, and holding, a CaromDirection. Four ways use every other column. */
  guint8 cells[CAROM_N_MASKS][CAROM_N_DIRECTIONS + 1];
};

CaromTable carom_table_printed (CaromWays ways);
gboolean carom_table_row_is_empty (const CaromTable *table, guint mask);
gboolean carom_table_equal (const CaromTable *a, const CaromTable *b);
