/* The overlays of a flight. Each draws its lines at once, and leaves its notes for the end. */

#pragma once

#include "ui/paint/flight-painter.h"
#include "ui/paint/sprite-painter.h"

/* A wrap or a hit is over in a frame, so its note stays for this many. */
#define CAROM_NOTE_FRAMES 75

typedef struct
{
  const CaromPen *pen;
  const CaromViewport *viewport;
  const CaromFlightView *view;
  guint selected;
  double emphasis;
  GArray *notes;
} CaromFlightPainting;

/* Beside @anchor, on the side away from @shun. The first get the best places. */
void carom_flight_note (const CaromFlightPainting *painting, CaromPair anchor, CaromPair shun,
                        CaromColor color, const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Adds a line to the path. */
void carom_flight_trace_line (const CaromFlightPainting *painting, CaromPair from, CaromPair to);

static inline CaromPair
carom_pair_along (CaromPair from, CaromPair vector, double times)
{
  return (CaromPair){ from.x + vector.x * times, from.y + vector.y * times };
}

/* In ship-overlays.c. */
void carom_overlay_trail (const CaromFlightPainting *painting);
void carom_overlay_heading (const CaromFlightPainting *painting);
void carom_overlay_vectors (const CaromFlightPainting *painting);
void carom_overlay_wrap (const CaromFlightPainting *painting);

/* In rock-overlays.c. */
void carom_overlay_glides (const CaromFlightPainting *painting);
void carom_overlay_boxes (const CaromFlightPainting *painting);
void carom_overlay_bearing (const CaromFlightPainting *painting);
