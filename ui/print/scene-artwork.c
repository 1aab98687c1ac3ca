#include "ui/print/scene-artwork.h"

#include "core/debug/timeline.h"
#include "core/flight/flight.h"
#include "ui/paint/ball-painter.h"
#include "ui/paint/flight-painter.h"
#include "ui/paint/maze-painter.h"
#include "ui/print/figure-artwork.h"

/* The article's maze fits the first at three points to a pixel, and the games' screen the second.
 */
static const CaromViewport maze_surface = { 986, 626 };
static const CaromViewport flight_surface = { 788, 596 };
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

static void
paint_bounce (const CaromArtwork *artwork, const CaromPen *pen, guint page)
{
  const Still *still = artwork->data;
  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (still->cursor->simulation));
  g_autoptr (CaromReadings) readings = carom_readings_new ();
  g_auto (CaromMazePainter) painter = { 0 };
  CaromViewport viewport = maze_surface;

  /* With a pixel to spare, where an escaped ball is drawn. */
  carom_viewport_fit (&viewport,
                      (CaromRect){ -1, -1, setup->maze->width + 2, setup->maze->height + 2 });
  carom_readings_set (readings, still->cursor->state, setup);
  carom_maze_painter_paint (&painter, pen, &viewport, setup->maze, (CaromFateMap){ NULL });
  carom_paint_grid (pen, &viewport, setup->maze);
  carom_paint_balls (
      pen, &viewport,
      &(CaromBalls){ setup, still->cursor->state, readings, still->selected, CAROM_OVERLAY_ALL });
}

static void
paint_flight (const CaromArtwork *artwork, const CaromPen *pen, guint page)
{
  const Still *still = artwork->data;
  CaromFlightPicture picture = { .selected = still->selected,
                                 .overlays = CAROM_FLIGHT_ALL_OVERLAYS };
  CaromViewport viewport = flight_surface;

  carom_viewport_fit (&viewport, (CaromRect){ 0, 0, CAROM_SCREEN_WIDTH, CAROM_SCREEN_HEIGHT });
  carom_flight_view_read (&picture.view, still->cursor);
  carom_paint_flight (pen, &viewport, &picture);
}

CaromArtwork *
carom_scene_artwork_new (CaromScene *scene, CaromMoment moment)
{
  CaromSimulation *simulation = carom_scene_get_simulation (scene);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (simulation);
  const guint n_actors = carom_simulation_get_n_actors (simulation);
  const gboolean is_bounce = CAROM_IS_BOUNCE (simulation);
  const CaromViewport *surface = is_bounce ? &maze_surface : &flight_surface;
  Still *still = g_new (Still, 1);

  still->cursor = carom_cursor_new (simulation);
  still->selected =
      n_actors > 0 ? MIN (carom_scene_get_place (scene).actor, n_actors - 1) : CAROM_NO_ACTOR;
  carom_timeline_seek (timeline, still->cursor, moment, CAROM_NO_DEADLINE);
  return carom_artwork_new (surface->width, surface->height,
                            is_bounce ? paint_bounce : paint_flight, still, free_still);
}

CaromArtwork *
carom_open_figure_artwork_new (CaromFigureStore *figures)
{
  const CaromFigurePicture picture = { carom_figure_store_get_open (figures),
                                       carom_figure_store_get_style (figures), CAROM_ALL_STAGES,
                                       CAROM_NO_HANDLE };
  CaromViewport viewport = figure_surface;

  carom_viewport_fit (&viewport, carom_figure_picture_get_world (&picture));
  return carom_figure_artwork_new (&viewport, &picture);
}
