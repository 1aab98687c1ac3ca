/* A panel in which to edit the bounce table. It lights the cell in use, and explains the focused
 * one. */

#pragma once

#include "core/bounce/fates.h"
#include "core/bounce/reading.h"
#include "ui/common/panel.h"
#include "ui/print/artwork.h"

#define CAROM_TYPE_TABLE_EDITOR (carom_table_editor_get_type ())
G_DECLARE_FINAL_TYPE (CaromTableEditor, carom_table_editor, CAROM, TABLE_EDITOR, CaromPanel)

/* @reading and @fates may be NULL. @shows_gaps unfolds the rows whose empty cells stop balls. */
void carom_table_editor_show (CaromTableEditor *self, const CaromReading *reading,
                              CaromFates *fates, gboolean shows_gaps);

/* These four take effect with the next carom_table_editor_show(). */

/* For a new scene: forgets the focus, the unfolded rows and the cause for warnings. */
void carom_table_editor_start_afresh (CaromTableEditor *self);

/* The cells' warnings wait for this, for an edit of the table, or for a ball to stop. */
void carom_table_editor_start_warning (CaromTableEditor *self);

/* Whether the note and the menu are under the table. Without the note there are no warnings. */
void carom_table_editor_set_explained (CaromTableEditor *self, gboolean is_explained);

/* What a lesson keeps back. See CaromTablePicture. */
void carom_table_editor_keep_back (CaromTableEditor *self, gboolean hides_masks,
                                   gboolean hides_answers);

/* Focuses a cell, and offers the compass. */
void carom_table_editor_edit (CaromTableEditor *self, CaromCell cell);

CaromArtwork *carom_table_editor_export (CaromTableEditor *self);
