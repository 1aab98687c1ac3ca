/* Paints the brush's outline and the other guides that show where an edit to the maze will land. */

#pragma once

#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

/* The outline of a square brush, with cross hairs if it is small. */
void carom_paint_cursor (const CaromPen *pen, const CaromViewport *viewport, CaromPixel pixel,
                         int size);

/* Plain text in a bottom corner of the surface: the one away from @pixel. */
void carom_paint_caption (const CaromPen *pen, const CaromViewport *viewport, CaromPixel pixel,
                          const char *text);

/* The fixed CaromPixel corners of an unfinished polygon. The first, which closes it, is larger. */
void carom_paint_corners (const CaromPen *pen, const CaromViewport *viewport,
                          const GArray *corners);
