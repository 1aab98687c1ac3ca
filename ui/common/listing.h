/* The pseudo-code, which never wraps. Activating a line sets or clears its breakpoint. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_LISTING (carom_listing_get_type ())
G_DECLARE_FINAL_TYPE (CaromListing, carom_listing, CAROM, LISTING, CaromPanel)

/* Lights the line that the narration is about and keeps it in view. CAROM_NO_LINE lights none. */
void carom_listing_light (CaromListing *self, int line);
