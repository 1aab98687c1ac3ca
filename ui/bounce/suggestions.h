/* Buttons for what the user may well want next: the cell that a ball lacked, or the frame in which
 * an edit first matters. They use the actions page.edit-cell and page.dismiss-ghosts. */

#pragma once

#include "core/bounce/future.h"
#include "core/bounce/reading.h"
#include "ui/common/panel.h"

#define CAROM_TYPE_SUGGESTIONS (carom_suggestions_get_type ())
G_DECLARE_FINAL_TYPE (CaromSuggestions, carom_suggestions, CAROM, SUGGESTIONS, CaromPanel)

/* Both may be NULL. */
void carom_suggestions_show (CaromSuggestions *self, const CaromReading *reading,
                             const CaromParting *parting);
