#include "ui/print/still.h"

extern const CaromStillPainter carom_bounce_still, carom_flight_still, carom_arena_still;

static const CaromStillPainter *const painters[] = { &carom_bounce_still, &carom_flight_still,
                                                     &carom_arena_still };

static const CaromStillPainter *
find_painter (CaromSimulation *simulation)
{
  for (guint i = 0; i < G_N_ELEMENTS (painters); i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (simulation, painters[i]->get_type ()))
      return painters[i];
  g_error ("%s has no CaromStillPainter", G_OBJECT_TYPE_NAME (simulation));
}

CaromStill *
carom_still_new (CaromSimulation *simulation, guint selected, guint overlays)
{
  const guint n_actors = carom_simulation_get_n_actors (simulation);
  const CaromStill still = { find_painter (simulation), carom_cursor_new (simulation),
                             n_actors > 0 ? MIN (selected, n_actors - 1) : CAROM_NO_ACTOR,
                             overlays };

  return g_memdup2 (&still, sizeof still);
}

void
carom_still_free (CaromStill *still)
{
  carom_cursor_free (still->cursor);
  carom_maze_painter_clear (&still->maze_painter);
  g_free (still);
}

void
carom_still_paint (CaromStill *still, const CaromPen *pen)
{
  still->painter->paint (pen, (CaromViewport){ still->painter->width, still->painter->height },
                         still);
}
