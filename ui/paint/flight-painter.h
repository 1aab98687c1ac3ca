/* A flight's screen, with its sprites and overlays, and the scoreboard above it. */

#pragma once

#include "core/flight/view.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

/* In the screen's pixels. */
#define CAROM_SCOREBOARD_HEIGHT 11

/* What a viewport should fit: the screen and its scoreboard. */
#define CAROM_FLIGHT_WORLD \
  ((CaromRect){ 0, -CAROM_SCOREBOARD_HEIGHT, CAROM_SCREEN_WIDTH, \
                CAROM_SCREEN_HEIGHT + CAROM_SCOREBOARD_HEIGHT })

typedef enum
{
  CAROM_FLIGHT_HEADING = 1 << 0,
  CAROM_FLIGHT_VECTORS =
      1 << 1, /* The legs of the ship's step, or Asteroid's thrust and velocity. */
  CAROM_FLIGHT_TRAIL = 1 << 2,
  CAROM_FLIGHT_WRAP = 1 << 3,
  CAROM_FLIGHT_BOXES = 1 << 4,
  CAROM_FLIGHT_GLIDES = 1 << 5,
  CAROM_FLIGHT_BEARING = 1 << 6,
  CAROM_FLIGHT_ALL_OVERLAYS = (1 << 7) - 1,
} CaromFlightOverlays;

typedef struct
{
  CaromFlightView view;
  guint selected;
  CaromFlightOverlays overlays;
} CaromFlightPicture;

void carom_paint_flight (const CaromPen *pen, const CaromViewport *viewport,
                         const CaromFlightPicture *picture);

/* The sprite in play that is at or near a surface point, or CAROM_NO_ACTOR. */
guint carom_flight_pick (const CaromFlightView *view, const CaromViewport *viewport,
                         CaromPoint point);
