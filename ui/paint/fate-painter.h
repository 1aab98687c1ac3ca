/* The colours and signs of the fate map. */

#pragma once

#include "core/edit/fate-map.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

/* The colour of a free pixel, which deepens as more of its directions fail. */
CaromColor carom_fate_map_get_color (CaromFateMap map, const CaromPalette *palette, int x, int y);

/* Once pixels are large enough, each gets its fate's sign, with a spoke for each way that fails. */
void carom_paint_fate_signs (const CaromPen *pen, const CaromViewport *viewport, CaromFateMap map);

/* A fate's colour and sign, for a legend. */
void carom_paint_fate_swatch (const CaromPen *pen, CaromRect box, CaromFate fate);
