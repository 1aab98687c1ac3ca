/* The balls and their overlays, over a maze that is already painted. */

#pragma once

#include "core/bounce/edit/forecast.h"
#include "core/bounce/readings.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

typedef enum
{
  CAROM_OVERLAY_NUMBER = 1 << 0,
  CAROM_OVERLAY_ARROW = 1 << 1,
  CAROM_OVERLAY_TRAIL = 1 << 2,
  CAROM_OVERLAY_PROBES = 1 << 3,
  CAROM_OVERLAY_MASK = 1 << 4,
  CAROM_OVERLAY_LOOK_UP = 1 << 5,
  CAROM_OVERLAY_GRID = 1 << 6,
  CAROM_OVERLAY_ALL = (1 << 7) - 1,
} CaromOverlays;

typedef struct
{
  const CaromBounceSetup *setup;
  const CaromBounceState *state;
  const CaromReadings *readings;
  guint selected;
  CaromOverlays overlays;
  CaromForecast *forecast; /* Gives each ball's label its future, unless NULL. */
  gboolean hides_previews;
} CaromBalls;

void carom_paint_balls (const CaromPen *pen, const CaromViewport *viewport,
                        const CaromBalls *balls);

/* A crowd has fewer labels, and of its balls on one pixel only the top one is drawn. */
static inline gboolean
carom_balls_are_crowd (const CaromBalls *balls)
{
  return balls->setup->starts->len > 50;
}

/* Where a ball is drawn, in the maze's coordinates. */
CaromPoint carom_balls_locate (const CaromBalls *balls, guint ball);

/* The ball that is drawn at a surface point or, unless @is_exact, near it. Else CAROM_NO_ACTOR. */
guint carom_balls_pick (const CaromBalls *balls, const CaromViewport *viewport, CaromPoint point,
                        gboolean is_exact);
