/* The sizes of paper that handouts are laid out for, and the heading of a page. */

#pragma once

#include "ui/print/artwork.h"

typedef enum
{
  CAROM_PAPER_A4,
  CAROM_PAPER_LETTER,
} CaromPaper;

/* What lies within the margins, in points. */
CaromRect carom_paper_get_frame (CaromPaper paper);
/* The part of the frame that is below the heading. */
CaromRect carom_paper_get_body (CaromPaper paper);

/* @title and @subtitle are plain text. */
void carom_paint_page_heading (const CaromPen *pen, CaromPaper paper, const char *title,
                               const char *subtitle);

CaromArtwork *carom_paper_artwork_new (CaromPaper paper, guint n_pages, CaromArtworkFunc paint,
                                       gpointer data, GDestroyNotify free_data);
