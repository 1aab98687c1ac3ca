/* Paints a pixel image, such as a maze, at a viewport's zoom. */

#pragma once

#include "core/formats/image.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

cairo_surface_t *carom_image_create_surface (const CaromImage *image);

/* Writes each cell's symbol over the picture of a text grid, if there is room to read it. */
void carom_paint_symbols (const CaromPen *pen, const CaromViewport *viewport,
                          const CaromImage *image);

/* Paints the whole surface: the image at the world's origin, and the backdrop around it. If the pen
 * has a bitmap, the image must be opaque and not shrunk. */
void carom_paint_image (const CaromPen *pen, const CaromViewport *viewport, cairo_surface_t *image);

/* Fills in row @row of @reduced, which has a pixel for each @block by @block of the opaque @image.
 * Averaging would lose thin lines, so each has the colour in its block that is least like @ground.
 */
void carom_image_reduce_row (cairo_surface_t *reduced, int row, cairo_surface_t *image, int block,
                             CaromColor ground);

/* As carom_paint_image(), for the reduction of an image of @size. */
void carom_paint_reduced_image (const CaromPen *pen, const CaromViewport *viewport,
                                cairo_surface_t *image, int block, CaromPoint size);
