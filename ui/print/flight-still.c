#include "ui/paint/flight-painter.h"
#include "ui/print/still.h"

static void
paint (const CaromPen *pen, CaromViewport viewport, CaromStill *still)
{
  CaromFlightPicture picture = { .selected = still->selected,
                                 .overlays = still->overlays & CAROM_FLIGHT_ALL_OVERLAYS };

  carom_viewport_fit (&viewport, CAROM_FLIGHT_WORLD);
  carom_flight_view_read (&picture.view, still->cursor);
  carom_paint_flight (pen, &viewport, &picture);
}

const CaromStillPainter carom_flight_still = { carom_flight_get_type, 788, 596, paint };
