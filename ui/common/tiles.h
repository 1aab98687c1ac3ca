/* A picture cut into tiles, for GTK's software renderer.
 *
 * That renderer repaints wherever a render node is new. So a picture is painted whole, which is
 * cheap, and compared with the last, and only the tiles that differ get new nodes. The tiles are
 * not textures, because GTK 4.8 converts every pixel of every texture to floats and back in each
 * frame, even where nothing has changed. */

#pragma once

#include <gtk/gtk.h>

typedef struct _CaromTiles CaromTiles;

CaromTiles *carom_tiles_new (void);
void carom_tiles_free (CaromTiles *tiles);

/* The image to paint the next picture on, with @density pixels to a unit. It belongs to @tiles, and
 * its pixels are undefined. */
cairo_surface_t *carom_tiles_begin (CaromTiles *tiles, int width, int height, int density);

/* What has been painted, which belongs to @tiles. It has seams unless it is drawn on whole
 * pixels. */
GskRenderNode *carom_tiles_finish (CaromTiles *tiles);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromTiles, carom_tiles_free)
