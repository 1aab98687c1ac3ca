/* A check button for each symbol of a text grid. Signal:
 *
 *   changed ()
 */

#pragma once

#include "core/formats/grid.h"

#include <adwaita.h>

#define CAROM_TYPE_SYMBOL_CHOOSER (carom_symbol_chooser_get_type ())
G_DECLARE_FINAL_TYPE (CaromSymbolChooser, carom_symbol_chooser, CAROM, SYMBOL_CHOOSER, AdwBin)

/* Call it once. */
void carom_symbol_chooser_fill (CaromSymbolChooser *self, const CaromGrid *grid,
                                const CaromSymbolSet *ticked);

CaromSymbolSet carom_symbol_chooser_get_ticked (const CaromSymbolChooser *self);
void carom_symbol_chooser_toggle (CaromSymbolChooser *self, guint index);
