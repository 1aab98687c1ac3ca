/* The open figure's program, to step through and rewrite. Signals:
 *
 *   changed                      what it has to say may have changed
 *   case-found (CaromFigure *)   the program gets this case wrong, and the user wants to see it
 */

#pragma once

#include "core/figures/figure-store.h"
#include "ui/common/mode-bin.h"

#define CAROM_TYPE_CODE_PANEL (carom_code_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaromCodePanel, carom_code_panel, CAROM, CODE_PANEL, CaromModeBin)

/* Call it on each of the store's changes, while the panel is in view. Unless it @runs, it shows
 * only the text, which gives no answer away. */
void carom_code_panel_show (CaromCodePanel *self, CaromFigureStore *figures, gboolean runs);
/* Call it when the panel goes out of view. */
void carom_code_panel_rest (CaromCodePanel *self);

/* Puts whatever has just been typed into the store. */
void carom_code_panel_flush (CaromCodePanel *self);

/* Calls off the search for a wrong case, if there is one. */
void carom_code_panel_stop (CaromCodePanel *self);

/* --- Only while it runs --- */

/* Forward by @n_lines, or back if that is negative, as far as the run's first or last. */
void carom_code_panel_step (CaromCodePanel *self, int n_lines);
gboolean carom_code_panel_is_at_start (CaromCodePanel *self);
gboolean carom_code_panel_is_at_end (CaromCodePanel *self);

/* The program's answer beside the exact one, and the result of any search, as markup. */
char *carom_code_panel_describe (CaromCodePanel *self);
