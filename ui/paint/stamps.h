/* Marks that recur, such as a ball or its probes. On a bitmap each is drawn once and then copied;
 * elsewhere, as in a PDF, it is drawn every time. */

#pragma once

#include "ui/paint/pen.h"

typedef struct _CaromMark CaromMark;

/* What @paint draws about the origin must follow from these members and the pen alone. */
struct _CaromMark
{
  void (*paint) (const CaromPen *pen, const CaromMark *mark);
  double size, span;
  CaromColor color;
  guint variant;
  const char *text;
};

/* The marks drawn so far, in one font. */
typedef struct _CaromStamps CaromStamps;

CaromStamps *carom_stamps_new (void);
void carom_stamps_free (CaromStamps *stamps);

/* On a bitmap, @place is rounded to a whole pixel. */
void carom_pen_stamp (const CaromPen *pen, const CaromMark *mark, CaromPoint place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromStamps, carom_stamps_free)
