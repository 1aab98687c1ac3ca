#include "ui/paint/arena/arena-painter.h"
#include "ui/print/still.h"

static void
paint (const CaromPen *pen, CaromViewport viewport, CaromStill *still)
{
  const CaromArenaPicture picture = { carom_arena_account_read (still->cursor, still->selected),
                                      still->overlays & CAROM_ARENA_ALL_OVERLAYS };

  carom_viewport_fit (&viewport, CAROM_ARENA_WORLD);
  carom_paint_arena (pen, &viewport, &picture);
}

const CaromStillPainter carom_arena_still = { carom_arena_get_type, 788, 596, paint };
