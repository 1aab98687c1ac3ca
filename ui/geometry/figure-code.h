/* The open figure's program, to step through and rewrite. Signals:
 *
 *   changed                      what it has to say may have changed
 *   case-found (CaromFigure *)   the program gets this case wrong, and the user wants to see it
 */

#pragma once

#include "core/figures/figure-store.h"
#include "ui/common/mode-bin.h"

#define CAROM_TYPE_FIGURE_CODE (carom_figure_code_get_type ())
G_DECLARE_FINAL_TYPE (CaromFigureCode, carom_figure_code, CAROM, FIGURE_CODE, CaromModeBin)

/* Call it on each of the store's changes, while the panel is in view. Unless it @runs, it shows
 * only the text, which gives no answer away. */
void carom_figure_code_show (CaromFigureCode *self, CaromFigureStore *figures, gboolean runs);
/* Call it when the panel goes out of view. */
void carom_figure_code_rest (CaromFigureCode *self);

/* Puts whatever has just been typed into the store. */
void carom_figure_code_flush (CaromFigureCode *self);

/* Calls off the search for a wrong case, if there is one. */
void carom_figure_code_stop (CaromFigureCode *self);

/* --- Only while it runs --- */

/* Forward by @n_lines, or back if that is negative, as far as the run's first or last. */
void carom_figure_code_step (CaromFigureCode *self, int n_lines);
gboolean carom_figure_code_is_at_start (CaromFigureCode *self);
gboolean carom_figure_code_is_at_end (CaromFigureCode *self);

/* The program's answer beside the exact one, and the result of any search, as markup. */
char *carom_figure_code_describe (CaromFigureCode *self);
