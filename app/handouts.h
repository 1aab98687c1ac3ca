/* Saves, copies and prints what the page in front shows, and opens the worksheet dialog. */

#pragma once

#include "app/document.h"

#define CAROM_TYPE_HANDOUTS (carom_handouts_get_type ())
G_DECLARE_FINAL_TYPE (CaromHandouts, carom_handouts, CAROM, HANDOUTS, GSimpleActionGroup)

/* Gives the window of @pages the "handouts" actions, and keeps @menu in step with the page in
 * front. The window owns all three arguments. */
void carom_add_handouts (GtkStack *pages, CaromDocument *document, GMenu *menu);
