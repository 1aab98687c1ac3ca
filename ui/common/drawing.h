/* A picture made by a painter, in the desktop's colours and font. */

#pragma once

#include "ui/print/artwork.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_DRAWING (carom_drawing_get_type ())
G_DECLARE_FINAL_TYPE (CaromDrawing, carom_drawing, CAROM, DRAWING, GtkDrawingArea)

typedef void (*CaromPaintFunc) (gpointer data, const CaromPen *pen, double width, double height);

void carom_drawing_set_paint_func (CaromDrawing *self, CaromPaintFunc paint, gpointer data);

/* Gives the pen a bitmap where it can. The paint function must then cover the whole picture. */
void carom_drawing_use_bitmap (CaromDrawing *self);

/* A drawing and its text grow with the desktop's text. This leaves that to the paint function. */
void carom_drawing_let_painter_scale_text (CaromDrawing *self);

/* Asks for a height of @ratio times the width, where there is room. */
void carom_drawing_set_natural_ratio (CaromDrawing *self, double ratio);

/* Paints the picture afresh and out of sight, and tells @watch of each text in it. */
void carom_drawing_read (CaromDrawing *self, CaromTextWatchFunc watch, gpointer data);

/* What @paint paints at this size, for export. */
CaromArtwork *carom_artwork_new_for_drawing (CaromPaintFunc paint, gpointer data, double width,
                                             double height);

/* A small square picture that says nothing that the text beside it does not. */
CaromDrawing *carom_ornament_new (int size, CaromPaintFunc paint, gpointer data);

/* For the desktop's style: light or dark, and its contrast. */
const CaromPalette *carom_get_desktop_palette (void);

static inline GdkRGBA
carom_color_to_rgba (CaromColor color, float alpha)
{
  return (GdkRGBA){ (float) (color >> 16 & 0xff) / 255, (float) (color >> 8 & 0xff) / 255,
                    (float) (color & 0xff) / 255, alpha };
}
