/* Paints the bounce table with its cells' warnings and uses, and lights the row, column and cell as
 * a ball's look-up reaches them. */

#pragma once

#include "core/bounce/edit/cell-marks.h"
#include "core/bounce/reading.h"
#include "ui/paint/pen.h"
#include "ui/paint/table-layout.h"

/* What is lit. The column is known before the probes have found the row. */
typedef struct
{
  CaromDirection column;
  CaromMaskSet row;
  gboolean has_cell;
} CaromTableLight;

typedef struct
{
  CaromTableReport report;
  CaromTableLight light;
  CaromCell focus;       /* None has the focus if it has no direction. */
  gboolean shows_counts; /* How often each cell has been used, in place of its entry. */
  gboolean hides_focus;  /* A class would take it for the answer to a prediction. */
} CaromTablePicture;

/* @reading may be NULL. */
CaromTableLight carom_table_light_new (const CaromReading *reading);

static inline gboolean
carom_table_light_equal (CaromTableLight a, CaromTableLight b)
{
  return a.column == b.column && a.row == b.row && a.has_cell == b.has_cell;
}

void carom_paint_table (const CaromPen *pen, const CaromTableLayout *layout,
                        const CaromTablePicture *picture);
