/* The bounce table, with the row, column and cell that a reading has reached lit. */

#pragma once

#include "core/bounce/reading.h"
#include "ui/paint/pen.h"

/* The least height at which the table is legible. */
int carom_table_get_min_height (const CaromTable *table);

/* @reading may be NULL. */
void carom_paint_table (const CaromPen *pen, double width, double height, const CaromTable *table,
                        const CaromReading *reading);
