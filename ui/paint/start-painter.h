/* The balls' starts as handles: a body to drag, and a knob on its arrow to aim by. */

#pragma once

#include "core/bounce/bounce.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

/* A start that the user has hold of, as it stands so far. */
typedef struct
{
  guint ball; /* CAROM_NO_ACTOR for none. The one after the last is new. */
  CaromStart start;
  gboolean aims;
} CaromGrip;

void carom_paint_starts (const CaromPen *pen, const CaromViewport *viewport,
                         const CaromBounceSetup *setup, guint selected, const CaromGrip *grip);

/* The handle at a surface point. */
CaromGrip carom_starts_pick (const CaromBounceSetup *setup, const CaromViewport *viewport,
                             guint selected, CaromPoint point);
