/* What every painter draws with, and the strokes that they share. */

#pragma once

#include "ui/paint/palette.h"
#include "ui/paint/shapes.h"
#include "ui/paint/typesetter.h"

typedef struct _CaromBitmap CaromBitmap;

typedef struct
{
  cairo_t *cr;
  const CaromPalette *palette;
  CaromTypesetter *typesetter;

  /* For large print: no text is smaller than this on the surface. A caption that then overflows its
   * box is left out. */
  double least_text;

  /* The pixels that @cr draws on, for painters that have a quicker way there. May be NULL. */
  const CaromBitmap *bitmap;

  /* For a desktop with large text: text grows by this much, as far as its box has room, unless the
   * painter has already enlarged all that it draws. 0 is as 1. */
  double text_scale;
} CaromPen;

void carom_pen_set_color (const CaromPen *pen, CaromColor color, double alpha);
/* A colour that has @alpha at @from and is gone by @to. */
void carom_pen_set_fade (const CaromPen *pen, CaromColor color, double alpha, CaromPoint from,
                         CaromPoint to);
/* A colour that is strong at @centre, and faint by @radius. */
void carom_pen_set_glow (const CaromPen *pen, CaromColor color, CaromPoint centre, double radius);

/* These add to the path. */
void carom_pen_trace_circle (const CaromPen *pen, CaromPoint centre, double radius);
void carom_pen_trace_rect (const CaromPen *pen, CaromRect rect, double corner_radius);

/* These paint the path and clear it. */
void carom_pen_fill (const CaromPen *pen, CaromColor color, double alpha);
void carom_pen_stroke (const CaromPen *pen, CaromColor color, double width);
void carom_pen_stroke_dashed (const CaromPen *pen, CaromColor color, double width);
void carom_pen_fill_and_outline (const CaromPen *pen, CaromColor fill, CaromColor outline,
                                 double width, gboolean dashed);

/* Adds an arrow's outline to the path. */
void carom_pen_trace_arrow (const CaromPen *pen, CaromPoint tail, CaromPoint tip,
                            double shaft_width);

/* The size of some markup, at the origin. */
CaromRect carom_pen_measure (const CaromPen *pen, const char *markup, double size);

/* Writes markup in the middle of @box, shrunk if it is too wide. */
void carom_pen_write (const CaromPen *pen, CaromRect box, double size, CaromColor color,
                      const char *markup);

/* As carom_pen_write(), escaping the arguments. */
void carom_pen_printf (const CaromPen *pen, CaromRect box, double size, CaromColor color,
                       const char *format, ...) G_GNUC_PRINTF (5, 6);
