/* The colours of a figure's inks. */

#pragma once

#include "core/figures/working.h"
#include "ui/paint/palette.h"

CaromColor carom_ink_get_color (const CaromPalette *palette, CaromInk ink);

/* Pango markup, in which inked terms are bold too. */
char *carom_inked_to_markup (const CaromPalette *palette, const char *inked);
