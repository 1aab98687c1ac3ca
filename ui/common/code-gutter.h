/* The margin of a code view: each line's number and its breakpoint. Lines count from 1. Signal:
 *
 *   line-clicked (int)
 */

#pragma once

#include <gtksourceview/gtksource.h>

#define CAROM_TYPE_CODE_GUTTER (carom_code_gutter_get_type ())
G_DECLARE_FINAL_TYPE (CaromCodeGutter, carom_code_gutter, CAROM, CODE_GUTTER,
                      GtkSourceGutterRenderer)

/* @view owns it. */
CaromCodeGutter *carom_code_gutter_add (GtkSourceView *view);

/* @breakpoints are lines, as ints, or NULL if none may be set. */
void carom_code_gutter_mark (CaromCodeGutter *self, GArray *breakpoints, int faulty_line);
gboolean carom_code_gutter_has_breakpoint (CaromCodeGutter *self, int line);
