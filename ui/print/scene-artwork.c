#include "ui/print/scene-artwork.h"

#include "core/debug/timeline.h"
#include "ui/print/figure-artwork.h"
#include "ui/print/still.h"

static const CaromViewport figure_surface = { 640, 520, .is_endless = TRUE };

static void
paint_still (const CaromArtwork *artwork, const CaromPen *pen, guint page)
{
  carom_still_paint (artwork->data, pen);
}

CaromArtwork *
carom_scene_artwork_new (CaromScene *scene, CaromMoment moment)
{
  CaromSimulation *simulation = carom_scene_get_simulation (scene);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (simulation);
  CaromStill *still =
      carom_still_new (simulation, carom_scene_get_place (scene).actor, CAROM_EVERY_OVERLAY);

  carom_timeline_seek (timeline, still->cursor, moment, CAROM_NO_DEADLINE);
  return carom_artwork_new (still->painter->width, still->painter->height, paint_still, still,
                            (GDestroyNotify) carom_still_free);
}

CaromArtwork *
carom_open_figure_artwork_new (CaromFigureStore *figures, gboolean is_alone)
{
  const CaromFigurePicture picture = { carom_figure_store_get_open (figures),
                                       carom_figure_store_get_style (figures), CAROM_ALL_STAGES,
                                       CAROM_NO_HANDLE };
  CaromViewport viewport = figure_surface;

  if (is_alone)
    return carom_figure_artwork_new_alone (&picture);

  carom_viewport_fit (&viewport, carom_figure_picture_get_world (&picture));
  return carom_figure_artwork_new (&viewport, &picture);
}
