/* The look-up table that gives a ball its new direction at a wall. */

#pragma once

#include "core/bounce/direction.h"

G_BEGIN_DECLS

#define CAROM_N_MASKS 16

/* For each probe mask and direction, the direction to turn to, or CAROM_DIRECTION_NONE. */
typedef struct _CaromTable CaromTable;

CAROM_PUBLIC CaromTable *carom_table_new_empty (CaromWays ways);

/* The article's Table III for eight ways, or its Table I for four. */
CAROM_PUBLIC CaromTable *carom_table_new_printed (CaromWays ways);
CAROM_PUBLIC void carom_table_free (CaromTable *table);

CAROM_PUBLIC CaromWays carom_table_get_ways (const CaromTable *table);
CAROM_PUBLIC CaromDirection carom_table_get (const CaromTable *table, guint mask,
                                             CaromDirection from);

/* @from and @to must be among the table's ways; @to may be none. */
CAROM_PUBLIC void carom_table_set (CaromTable *table, guint mask, CaromDirection from,
                                   CaromDirection to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromTable, carom_table_free)

G_END_DECLS
