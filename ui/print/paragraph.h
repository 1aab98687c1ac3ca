/* Running text for paper: flush left, and wrapped. */

#pragma once

#include "ui/paint/pen.h"

/* These are the same on every desktop. */
const CaromPalette *carom_paper_get_palette (void);
CaromTypesetter *carom_paper_typesetter_new (void);

/* It may outlive @typesetter. */
PangoLayout *carom_paragraph_new (CaromTypesetter *typesetter, const char *markup, double size,
                                  double width);
double carom_paragraph_get_height (PangoLayout *paragraph);
void carom_paint_paragraph (const CaromPen *pen, PangoLayout *paragraph, CaromPoint corner);

/* Paints markup that there is no need to measure first. */
void carom_paint_text (const CaromPen *pen, const char *markup, double size, CaromRect box);

/* A thin line along the top of @box. */
void carom_paint_rule (const CaromPen *pen, CaromRect box, CaromColor color);

/* Starts a paragraph in @markup, a little below the last, and escapes the arguments. */
void carom_markup_add (GString *markup, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The same for a line straight below the last. */
void carom_markup_add_line (GString *markup, const char *format, ...) G_GNUC_PRINTF (2, 3);
