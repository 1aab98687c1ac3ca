#include "ui/print/paper.h"

#include "ui/print/paragraph.h"

#define MARGIN 36.0
#define HEADING_HEIGHT 34.0

static const struct
{
  const char *name;
  CaromRect box;
} papers[] = {
  [CAROM_PAPER_A4] = { "iso_a4", { 0, 0, 595, 842 } },
  [CAROM_PAPER_LETTER] = { "na_letter", { 0, 0, 612, 792 } },
};

CaromRect
carom_paper_get_frame (CaromPaper paper)
{
  return carom_rect_grow (papers[paper].box, -MARGIN);
}

CaromRect
carom_paper_get_body (CaromPaper paper)
{
  const CaromRect frame = carom_paper_get_frame (paper);

  return (CaromRect){ frame.x, frame.y + HEADING_HEIGHT, frame.width,
                      frame.height - HEADING_HEIGHT };
}

void
carom_paint_page_heading (const CaromPen *pen, CaromPaper paper, const char *title,
                          const char *subtitle)
{
  g_autofree char *markup =
      g_markup_printf_escaped ("<span size='x-large'><b>%s</b></span>\n%s", title, subtitle);

  carom_paint_text (pen, markup, 9, carom_paper_get_frame (paper));
}

CaromArtwork *
carom_paper_artwork_new (CaromPaper paper, guint n_pages, CaromArtworkFunc paint, gpointer data,
                         GDestroyNotify free_data)
{
  const CaromRect box = papers[paper].box;
  CaromArtwork *artwork = carom_artwork_new (box.width, box.height, paint, data, free_data);

  artwork->n_pages = n_pages;
  artwork->paper = papers[paper].name;
  return artwork;
}
