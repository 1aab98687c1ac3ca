/* Finds each line of text that a window shows, in a label or painted, and where it lands. */

#pragma once

#include "ui/paint/shapes.h"

#include <gtk/gtk.h>

typedef struct
{
  GtkWidget *widget;
  PangoLayout *layout; /* The lines of one label, or of one painted text, share it. */
  guint text_number;   /* The same for those lines, and for no others. */
  int index;           /* In the layout. */
  double scale;        /* From the layout's pixels to the window's. */

  /* In the window. */
  CaromRect ink;
  CaromRect expected; /* The part of the ink that has not been scrolled out of view. */
  CaromRect seen;     /* The part of that which nothing cuts off. */
} TextLine;

/* Of TextLine. A popover is surveyed apart from its window. */
GArray *survey_text (GtkWidget *window);

char *text_line_dup_text (const TextLine *line);

/* In the window's pixels, of its largest letters, since an exponent is meant to be small. */
double text_line_get_size (const TextLine *line);

/* Empty if they do not meet. */
CaromRect intersect_rects (CaromRect a, CaromRect b);
