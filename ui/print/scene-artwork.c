#include "ui/print/scene-artwork.h"

#include "core/debug/timeline.h"
#include "ui/print/figure-artwork.h"
#include "ui/print/still.h"

extern const CaromStillPainter carom_bounce_still, carom_flight_still, carom_arena_still;

static const CaromStillPainter *const painters[] = { &carom_bounce_still, &carom_flight_still,
                                                     &carom_arena_still };

static const CaromViewport figure_surface = { 640, 520, .is_endless = TRUE };

typedef struct
{
  CaromCursor *cursor;
  guint selected;
} Still;

static void
free_still (gpointer data)
{
  carom_cursor_free (((Still *) data)->cursor);
  g_free (data);
}

static const CaromStillPainter *
find_painter (CaromSimulation *simulation)
{
  for (guint i = 0; i < G_N_ELEMENTS (painters); i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (simulation, painters[i]->get_type ()))
      return painters[i];
  g_error ("%s has no CaromStillPainter", G_OBJECT_TYPE_NAME (simulation));
}

static void
paint_still (const CaromArtwork *artwork, const CaromPen *pen, guint page)
{
  const Still *still = artwork->data;

  find_painter (still->cursor->simulation)
      ->paint (pen, (CaromViewport){ artwork->width, artwork->height }, still->cursor,
               still->selected);
}

CaromArtwork *
carom_scene_artwork_new (CaromScene *scene, CaromMoment moment)
{
  CaromSimulation *simulation = carom_scene_get_simulation (scene);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (simulation);
  const guint n_actors = carom_simulation_get_n_actors (simulation);
  const CaromStillPainter *painter = find_painter (simulation);
  Still *still = g_new (Still, 1);

  still->cursor = carom_cursor_new (simulation);
  still->selected =
      n_actors > 0 ? MIN (carom_scene_get_place (scene).actor, n_actors - 1) : CAROM_NO_ACTOR;
  carom_timeline_seek (timeline, still->cursor, moment, CAROM_NO_DEADLINE);
  return carom_artwork_new (painter->width, painter->height, paint_still, still, free_still);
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
