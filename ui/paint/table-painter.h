/* Paints the bounce table with its cells' warnings, and lights the row, column and cell as a ball's
 * look-up reaches them. */

#pragma once

#include "ui/paint/pen.h"
#include "ui/paint/table-picture.h"

void carom_paint_table (const CaromPen *pen, const CaromTableLayout *layout,
                        const CaromTablePicture *picture);
