/* The colours and signs that show on the maze what becomes of a ball started on each pixel. */

#pragma once

#include "core/bounce/edit/fate-map.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

/* Sets the colours of a row's pixels as if all were free. They deepen as more directions fail. */
void carom_fate_map_color_row (CaromFateMap map, const CaromPalette *palette, int y,
                               CaromColor *row);

/* Once pixels are large enough, each gets its fate's sign, with a spoke for each way that fails. */
void carom_paint_fate_signs (const CaromPen *pen, const CaromViewport *viewport, CaromFateMap map);

/* A fate's colour and sign, for a legend. */
void carom_paint_fate_swatch (const CaromPen *pen, CaromRect box, CaromFate fate);
