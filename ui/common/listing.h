/* The pseudo-code. Activating a line sets or clears its breakpoint. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_LISTING (carom_listing_get_type ())
G_DECLARE_FINAL_TYPE (CaromListing, carom_listing, CAROM, LISTING, CaromPanel)

/* Lights the line that the narration is about, or none for CAROM_NO_LINE. */
void carom_listing_light (CaromListing *self, int line);
