/* Images with a pixel for each unit of the world. */

#pragma once

#include "core/formats/picture.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

cairo_surface_t *carom_picture_create_image (const CaromPicture *picture);

/* Paints the whole surface: the image at the world's origin, and the backdrop around it. */
void carom_paint_image (const CaromPen *pen, const CaromViewport *viewport, cairo_surface_t *image);
