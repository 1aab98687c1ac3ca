/* The text of a code view: Lua in the desktop's style, with a lit line, a faulty line, and a note
 * for each line. Lines count from 1, and 0 is none. */

#pragma once

#include <gtksourceview/gtksource.h>

#define CAROM_TYPE_CODE_TEXT (carom_code_text_get_type ())
G_DECLARE_FINAL_TYPE (CaromCodeText, carom_code_text, CAROM, CODE_TEXT, GtkSourceView)

CaromCodeText *carom_code_text_new (void);

/* Changes only the part that differs, and leaves the cursor after it. */
void carom_code_text_replace (CaromCodeText *self, const char *text);

/* It scrolls to the lit line whenever that changes. */
void carom_code_text_mark (CaromCodeText *self, int lit_line, int faulty_line);
int carom_code_text_get_lit_line (CaromCodeText *self);

/* By line, as carom_record_annotate() gives them. @notes may be NULL. */
void carom_code_text_set_notes (CaromCodeText *self, GPtrArray *notes);
/* NULL if the line has none. @area, unless NULL, gets its place in the buffer's coordinates. */
const char *carom_code_text_get_note (CaromCodeText *self, int line, GdkRectangle *area);
