/* Where a table's rows and cells lie on a surface. */

#pragma once

#include "core/bounce/mirror.h"
#include "ui/paint/shapes.h"

/* The mask of the row into which those not shown are folded. */
#define CAROM_OTHER_MASKS CAROM_N_MASKS

/* Bit n stands for mask n. */
typedef guint16 CaromMaskSet;

#define CAROM_ALL_MASKS G_MAXUINT16

typedef struct
{
  CaromWays ways;
  guint masks[CAROM_N_MASKS];
  guint n_rows;

  /* Boxes are in units, which the surface shows at this scale, this far from its left. */
  double scale;
  double left;
  double width;
  double row_height;
  double header_top; /* The column headers stay in sight as the rows scroll. */
} CaromTableLayout;

CaromMaskSet carom_table_get_rows_in_use (const CaromTable *table);

/* The least height at which the rows are legible. @least_text is as a pen's. */
int carom_table_get_min_height (CaromMaskSet rows, double least_text);

/* @surface's y is how far it has been scrolled. */
CaromTableLayout carom_table_layout_new (CaromWays ways, CaromMaskSet rows, CaromRect surface);

/* In units. Row 0 and column 0 are the headers. */
CaromRect carom_table_layout_get_box (const CaromTableLayout *layout, guint row, int column);

/* From 1. The mask must be shown. */
guint carom_table_layout_get_row (const CaromTableLayout *layout, guint mask);

/* These work on the surface. A point in a row's header has no direction. */
CaromRect carom_table_layout_locate (const CaromTableLayout *layout, CaromCell cell);
gboolean carom_table_layout_pick (const CaromTableLayout *layout, CaromPoint point,
                                  CaromCell *cell);
