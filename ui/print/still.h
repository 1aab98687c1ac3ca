/* A simulation stopped at one moment, and how each kind is painted without a window. */

#pragma once

#include "core/sim/cursor.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

typedef struct
{
  GType (*get_type) (void); /* Of the simulation. */
  double width, height;     /* In points. */
  /* Fits all of the subject into @viewport, and paints it with every overlay. */
  void (*paint) (const CaromPen *pen, CaromViewport viewport, const CaromCursor *cursor,
                 guint selected);
} CaromStillPainter;
