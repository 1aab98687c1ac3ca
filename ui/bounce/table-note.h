/* The words under the bounce table: how the table works, or what there is to say of one cell, and
 * what its warnings mean. It keeps its size whatever it says. */

#pragma once

#include "ui/common/mode-bin.h"
#include "ui/paint/table-painter.h"

#define CAROM_TYPE_TABLE_NOTE (carom_table_note_get_type ())
G_DECLARE_FINAL_TYPE (CaromTableNote, carom_table_note, CAROM, TABLE_NOTE, CaromModeBin)

/* The cell is the picture's focus. */
void carom_table_note_show (CaromTableNote *self, const CaromTablePicture *picture,
                            gboolean is_about_cell);
