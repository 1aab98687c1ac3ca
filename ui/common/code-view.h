/* An editor for a Lua program, with what a debugger shows on it. It compiles what is typed, and
 * keeps the last good program while the text has a mistake. That text is then the draft.
 *
 * It has no undo of its own: its host records each edit in the page's history. Signals:
 *
 *   edited                    the user has changed the program or the draft, and paused
 *   breakpoint-toggled (int)  the user wants one set or removed on this line
 */

#pragma once

#include "core/programs/record.h"

#include <adwaita.h>

#define CAROM_TYPE_CODE_VIEW (carom_code_view_get_type ())
G_DECLARE_FINAL_TYPE (CaromCodeView, carom_code_view, CAROM, CODE_VIEW, AdwBin)

/* The names that the program is given, ending with NULL. Any other that it reads is a mistake. */
void carom_code_view_set_names (CaromCodeView *self, const char *const *names);

/* Shows @draft, or else the program's source. It does nothing if the view has these two already, so
 * a host may call it on every change. The view is empty and costs nothing until the first call. */
void carom_code_view_set_program (CaromCodeView *self, CaromProgram *program, const char *draft);
CaromProgram *carom_code_view_get_program (CaromCodeView *self);
/* NULL while the text is the program's. */
const char *carom_code_view_get_draft (CaromCodeView *self);

/* --- For a handler of "edited" --- */

/* Whether this edit carries on the drag that made the last one, and so should replace it. */
gboolean carom_code_view_is_amending (CaromCodeView *self);

/* --- Typing that has not been announced yet --- */

/* Emits "edited" now, if there is any. */
void carom_code_view_flush (CaromCodeView *self);
/* The same for every view in the window of @widget. */
void carom_code_views_flush (GtkWidget *widget);

/* --- The debugger's marks. Lines count from 1. --- */

/* Shows the values of a run's first @n_steps beside their lines, lights the last of them, and shows
 * the failure if the run ends there with one. They are hidden while the text is not that of the
 * record's program. @record may be NULL. */
void carom_code_view_show_record (CaromCodeView *self, CaromRecord *record, guint n_steps);

/* The gutter offers breakpoints from the first call on. */
void carom_code_view_set_breakpoints (CaromCodeView *self, const int *lines, guint n_lines);
