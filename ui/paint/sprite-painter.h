/* The ship, bullets and rocks, as vector art. */

#pragma once

#include "core/flight/view.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

/* In the screen's pixels. */
#define CAROM_SPRITE_RADIUS 8

static inline CaromPoint
carom_viewport_locate_pair (const CaromViewport *viewport, CaromPair pair)
{
  return carom_viewport_to_surface (viewport, (CaromPoint){ pair.x, pair.y });
}

/* With the flashes of recent hits. */
void carom_paint_sprites (const CaromPen *pen, const CaromViewport *viewport,
                          const CaromFlightView *view, guint selected);
