/* The overlays of a flight. Each draws its lines at once, and leaves its notes for the end. */

#pragma once

#include "ui/paint/flight-painter.h"
#include "ui/paint/pinned-notes.h"
#include "ui/paint/sprite-painter.h"

typedef struct
{
  const CaromPen *pen;
  const CaromViewport *viewport;
  const CaromFlightView *view;
  guint selected;
  double emphasis;
  GArray *notes;
  CaromLabelLayout *layout;
} CaromFlightPainting;

/* What a note names, in the screen's pixels: all within @radius of a line, or of a point if the
 * two ends are the same. The note would rather be on the side away from @shun. */
typedef struct
{
  CaromPair from, to;
  CaromPair shun;
  double radius;
  gboolean is_optional; /* As a note's. */
} CaromFlightSubject;

void carom_flight_note (const CaromFlightPainting *painting, CaromFlightSubject subject,
                        CaromColor color, const char *format, ...) G_GNUC_PRINTF (4, 5);

/* Keeps the notes off a line that has none of its own. */
void carom_flight_spare_line (const CaromFlightPainting *painting, CaromPair from, CaromPair to);

/* Adds a line to the path. */
void carom_flight_trace_line (const CaromFlightPainting *painting, CaromPair from, CaromPair to);

/* As carom_paint_flight(), and gives the notes as it placed them. */
GArray *carom_paint_flight_with_notes (const CaromPen *pen, const CaromViewport *viewport,
                                       const CaromFlightPicture *picture);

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
