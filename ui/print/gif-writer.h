/* Writes painted pictures as a GIF that loops, without keeping them in memory. */

#pragma once

#include "ui/paint/palette.h"

#include <cairo.h>
#include <stdio.h>

typedef struct _CaromGifWriter CaromGifWriter;

/* The pictures are painted in @palette. A failure to write shows in ferror(). */
CaromGifWriter *carom_gif_writer_new (FILE *output, int width, int height,
                                      const CaromPalette *palette);

/* Shows @picture, an opaque image of the writer's size, for @seconds. A GIF counts in hundredths,
 * and what is rounded off one picture goes to the next. None gets less than two. */
void carom_gif_writer_add (CaromGifWriter *writer, cairo_surface_t *picture, double seconds);

/* Ends the GIF and frees the writer. */
void carom_gif_writer_close (CaromGifWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromGifWriter, carom_gif_writer_close)
