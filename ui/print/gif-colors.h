/* The 256 colours of a GIF: a palette's own, exactly, and the blends that painters make of them.
 * All of a GIF's pictures share them and none is dithered, so nothing flickers or looks grainy. */

#pragma once

#include "ui/paint/palette.h"

#define CAROM_GIF_TRANSPARENT 255
#define CAROM_GIF_CACHE_BITS 14

typedef struct
{
  guint8 table[CAROM_GIF_TRANSPARENT + 1][3]; /* Red, green and blue. */
  guint n_colors;
  struct
  {
    guint32 key; /* The colour plus one, so that 0 is none. */
    guint8 index;
  } found[1 << CAROM_GIF_CACHE_BITS];
} CaromGifColors;

/* Free it with g_free(). */
CaromGifColors *carom_gif_colors_new (const CaromPalette *palette);

/* The index in the table of the nearest colour. */
guint8 carom_gif_colors_find (CaromGifColors *colors, CaromColor color);
