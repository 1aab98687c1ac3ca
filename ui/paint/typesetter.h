/* Lays out text, and keeps the layouts: doing it anew costs far more than drawing it. */

#pragma once

#include <pango/pangocairo.h>

typedef struct _CaromTypesetter CaromTypesetter;

CaromTypesetter *carom_typesetter_new (const char *family);
void carom_typesetter_free (CaromTypesetter *typesetter);

/* Centred lines of Pango markup, @size pixels high. Valid until the next call. */
PangoLayout *carom_typesetter_lay_out (CaromTypesetter *typesetter, const char *markup,
                                       double size);

/* Draws a layout with its top left corner at the origin. */
void carom_typesetter_show (const CaromTypesetter *typesetter, cairo_t *cr, PangoLayout *layout);

/* @watch is told of each layout that is shown, so that a test can read a picture. */
typedef void (*CaromTextWatchFunc) (gpointer data, cairo_t *cr, PangoLayout *layout);
void carom_typesetter_watch (CaromTypesetter *typesetter, CaromTextWatchFunc watch, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromTypesetter, carom_typesetter_free)
