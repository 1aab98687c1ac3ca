/* The bounce table as a grid of cells to point at and set. It changes nothing itself. Signals:
 *
 *   focused (guint mask, CaromDirection from)
 *   set (CaromDirection to)    for the focused cell
 *   unfold ()                  the user wants the other masks
 */

#pragma once

#include "ui/paint/table-painter.h"
#include "ui/print/artwork.h"

#include <adwaita.h>

#define CAROM_TYPE_TABLE_VIEW (carom_table_view_get_type ())
G_DECLARE_FINAL_TYPE (CaromTableView, carom_table_view, CAROM, TABLE_VIEW, GtkWidget)

/* @rows must hold the focused cell's. The fates must stay valid until the next call. */
void carom_table_view_show (CaromTableView *self, const CaromTablePicture *picture,
                            CaromMaskSet rows);
const CaromTablePicture *carom_table_view_get_picture (CaromTableView *self);

/* Takes the keyboard, and opens the compass on the focused cell. */
void carom_table_view_offer_compass (CaromTableView *self);

/* Scrolls to the top, and closes the compass. */
void carom_table_view_start_afresh (CaromTableView *self);

/* Where a cell that is shown lies in the view. */
CaromRect carom_table_view_locate (CaromTableView *self, CaromCell cell);

CaromArtwork *carom_table_view_export (CaromTableView *self);
