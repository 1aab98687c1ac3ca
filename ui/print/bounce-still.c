#include "ui/paint/ball-painter.h"
#include "ui/print/still.h"

static void
paint (const CaromPen *pen, CaromViewport viewport, CaromStill *still)
{
  const CaromCursor *cursor = still->cursor;
  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (cursor->simulation));
  g_autoptr (CaromReadings) readings = carom_readings_new ();

  /* With a pixel to spare, where an escaped ball is drawn. */
  carom_viewport_fit (&viewport,
                      (CaromRect){ -1, -1, setup->maze->width + 2, setup->maze->height + 2 });
  carom_readings_set (readings, cursor->state, setup);
  carom_maze_painter_paint (&still->maze_painter, pen, &viewport, setup->maze,
                            (CaromFateMap){ NULL });
  if (still->overlays & CAROM_OVERLAY_GRID)
    carom_paint_grid (pen, &viewport, setup->maze);
  carom_paint_balls (pen, &viewport,
                     &(CaromBalls){ setup, cursor->state, readings, still->selected,
                                    still->overlays & CAROM_OVERLAY_ALL });
}

/* The article's maze fits at three points to a pixel. */
const CaromStillPainter carom_bounce_still = { carom_bounce_get_type, 986, 626, paint };
