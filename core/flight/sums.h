/* The formulas that move a flight's sprites, written out step by step with this frame's numbers. */

#pragma once

#include "core/figures/working.h"
#include "core/flight/view.h"

typedef enum
{
  /* Of the ship. */
  CAROM_SUMS_MOTION = 1 << 0,
  CAROM_SUMS_WRAP = 1 << 1,
  /* Of a rock or a bullet. */
  CAROM_SUMS_GLIDE = 1 << 2,
  CAROM_SUMS_BEARING = 1 << 3,
  /* Of any sprite in Asteroid: its latest hit or contact. */
  CAROM_SUMS_CLASH = 1 << 4,
  /* A wrap, hit or contact, but only in its own frame. */
  CAROM_SUMS_NEWS = 1 << 5,
  /* Of any sprite in Asteroid: how near its latest miss was. */
  CAROM_SUMS_MISS = 1 << 6,
  /* Something about the sprite, if no other topic has anything. */
  CAROM_SUMS_FALLBACK = 1 << 7,
  CAROM_SUMS_ALL = (1 << 8) - 1,
} CaromSumTopics;

/* Those of @topics that @selected has. It has no verdict. */
CaromWorking *carom_flight_work (const CaromFlightView *view, guint selected,
                                 CaromSumTopics topics);

/* Only the formula that a prediction calls for. */
CaromWorking *carom_flight_work_givens (const CaromFlightView *view);
