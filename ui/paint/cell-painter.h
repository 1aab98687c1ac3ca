/* Pictures of a table's rows and cells. */

#pragma once

#include "core/bounce/edit/cell-marks.h"
#include "ui/paint/pen.h"

/* A mask's probes over the simplest wall that gives it. @box is square. */
void carom_paint_mask (const CaromPen *pen, CaromRect box, guint mask, CaromWays ways);

/* The same from further off, with the ball coming in and going out @to. */
void carom_paint_cell_preview (const CaromPen *pen, CaromRect box, CaromCell cell,
                               CaromDirection to, CaromWays ways);

/* The character that stands for one mark, in the table and before its reason. */
const char *carom_mark_get_glyph (CaromMarks mark);
