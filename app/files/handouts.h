/* Saves, copies and prints what the page in front shows. */

#pragma once

#include "app/files/document.h"
#include "app/pages.h"

#define CAROM_TYPE_HANDOUTS (carom_handouts_get_type ())
G_DECLARE_FINAL_TYPE (CaromHandouts, carom_handouts, CAROM, HANDOUTS, GSimpleActionGroup)

/* Gives the document's window the "handouts" actions, and keeps @menu in step with the page in
 * front. The window owns all of them. */
void carom_add_handouts (CaromDocument *document, CaromPages *pages, GMenu *menu);
