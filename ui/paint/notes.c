#include "ui/paint/notes.h"

void
carom_paint_note (const CaromPen *pen, CaromLabelLayout *layout, CaromLabelRequest request,
                  double size, CaromColor color, const char *markup)
{
  const CaromRect text = carom_pen_measure (pen, markup, size);
  CaromRect box;

  request.width = text.width + size / 2;
  request.height = text.height;
  request.stays_close = TRUE;
  if (!carom_label_layout_place (layout, &request, &box))
    return;

  carom_pen_trace_rect (pen, box, size / 4);
  carom_pen_fill (pen, pen->palette->paper, 0.85);
  carom_pen_write (pen, box, size, color, markup);
}
