/* A short label beside the thing that it is about. */

#pragma once

#include "ui/paint/label-layout.h"
#include "ui/paint/pen.h"

/* Finds it a place near the request's anchor, whatever size that asks for, or else leaves it out.
 */
void carom_paint_note (const CaromPen *pen, CaromLabelLayout *layout, CaromLabelRequest request,
                       double size, CaromColor color, const char *markup);
