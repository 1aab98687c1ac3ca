/* A panel in which to edit the bounce table. It lights the cell in use, and explains the focused
 * one. */

#pragma once

#include "core/bounce/fates.h"
#include "core/bounce/reading.h"
#include "ui/common/panel.h"
#include "ui/print/artwork.h"

#define CAROM_TYPE_TABLE_EDITOR (carom_table_editor_get_type ())
G_DECLARE_FINAL_TYPE (CaromTableEditor, carom_table_editor, CAROM, TABLE_EDITOR, CaromPanel)

/* @reading and @fates may be NULL. */
void carom_table_editor_show (CaromTableEditor *self, const CaromCursor *cursor,
                              const CaromReading *reading, CaromFates *fates);

/* Focuses a cell, and offers the compass. */
void carom_table_editor_edit (CaromTableEditor *self, CaromCell cell);

CaromArtwork *carom_table_editor_export (CaromTableEditor *self);
