/* Places and paints a note for each line of a text view: after the line's end where it fits, and
 * otherwise in room that is made under the line. A line keeps that room when its note goes, so that
 * the text stays still while a program is stepped. Lines count from 1. */

#pragma once

#include <gtk/gtk.h>

typedef struct _CaromCodeNotes CaromCodeNotes;

CaromCodeNotes *carom_code_notes_new (GtkTextView *view);
void carom_code_notes_free (CaromCodeNotes *notes);

/* @texts are by line, and may be NULL. Whether they differ from the last. */
gboolean carom_code_notes_set (CaromCodeNotes *notes, GPtrArray *texts);
const char *carom_code_notes_get (CaromCodeNotes *notes, int line, GdkRectangle *area);

/* Call it after a change of the notes or of the view's size, but not during the view's own layout.
 * Whether any line's room has changed. */
gboolean carom_code_notes_arrange (CaromCodeNotes *notes);
void carom_code_notes_take_back_room (CaromCodeNotes *notes);

/* In the buffer's coordinates. */
void carom_code_notes_paint (CaromCodeNotes *notes, GtkSnapshot *snapshot, const GdkRGBA *ink);
