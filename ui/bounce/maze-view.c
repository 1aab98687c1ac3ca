#include "ui/bounce/maze-view.h"

#include "core/bounce/edit/edits.h"
#include "ui/common/controls.h"
#include "ui/paint/fate-painter.h"
#include "ui/paint/ghost-painter.h"
#include "ui/paint/maze-painter.h"

#include <glib/gi18n-lib.h>

/* The rest would hide what is being edited. */
#define EDITING_OVERLAYS (CAROM_OVERLAY_NUMBER | CAROM_OVERLAY_TRAIL | CAROM_OVERLAY_GRID)

struct _CaromMazeView
{
  CaromPanel parent_instance;

  CaromCanvas *canvas;
  CaromToolbox *toolbox;
  CaromMazePainter maze_painter;
  CaromMazePicture picture;
  CaromRect bounds;
};

G_DEFINE_FINAL_TYPE (CaromMazeView, carom_maze_view, CAROM_TYPE_PANEL)

static void
paint_scene (gpointer data, const CaromPen *pen, double width, double height)
{
  CaromMazeView *self = data;
  const CaromMazePicture *picture = &self->picture;
  const CaromViewport *viewport = carom_canvas_get_viewport (self->canvas);
  CaromMaze *draft = carom_toolbox_get_draft (self->toolbox);
  CaromMaze *maze = draft != NULL ? draft : picture->balls.setup->maze;

  carom_maze_painter_paint (&self->maze_painter, pen, viewport, maze, picture->map);
  if (picture->balls.overlays & CAROM_OVERLAY_GRID)
    carom_paint_grid (pen, viewport, maze);
  if (picture->map.fates != NULL && draft == NULL)
    carom_paint_fate_signs (pen, viewport, picture->map);
  if (picture->ghosts != NULL)
    carom_paint_ghosts (pen, viewport, picture->ghosts,
                        carom_debugger_get_cursor (carom_panel_get_debugger (self)));
  carom_paint_balls (pen, viewport, &picture->balls);
}

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  paint_scene (data, pen, width, height);
  carom_toolbox_paint (CAROM_MAZE_VIEW (data)->toolbox, pen);
}

CaromArtwork *
carom_maze_view_export (CaromMazeView *self)
{
  return carom_canvas_export (self->canvas, paint_scene, self);
}

static void
on_clicked (CaromMazeView *self, double x, double y)
{
  const CaromViewport *viewport = carom_canvas_get_viewport (self->canvas);
  const CaromPoint point = { x, y };
  /* Over the fate map, a click beside a ball means the pixel there. */
  const guint ball =
      carom_balls_pick (&self->picture.balls, viewport, point, self->picture.map.fates != NULL);

  if (ball != CAROM_NO_ACTOR)
    carom_debugger_select (carom_panel_get_debugger (self), ball);
  else
    carom_toolbox_run_trial (self->toolbox, carom_viewport_to_world (viewport, point));
}

static void
carom_maze_view_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromMazeView *self = CAROM_MAZE_VIEW (panel);
  const CaromMaze *maze = carom_scene_get_setup (carom_debugger_get_scene (debugger))->maze;

  carom_toolbox_follow (self->toolbox, debugger, change);
  if (change & CAROM_CHANGE_SCENE || self->bounds.width != maze->width ||
      self->bounds.height != maze->height)
    {
      self->bounds = (CaromRect){ 0, 0, maze->width, maze->height };
      /* With a pixel to spare, where an escaped ball is drawn. */
      carom_canvas_set_world (self->canvas, carom_rect_grow (self->bounds, 1));
    }
}

static void
carom_maze_view_finalize (GObject *object)
{
  CaromMazeView *self = CAROM_MAZE_VIEW (object);

  carom_maze_painter_clear (&self->maze_painter);
  carom_toolbox_free (self->toolbox);

  G_OBJECT_CLASS (carom_maze_view_parent_class)->finalize (object);
}

static void
carom_maze_view_class_init (CaromMazeViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_maze_view_finalize;
  CAROM_PANEL_CLASS (klass)->update = carom_maze_view_update;
}

static void
carom_maze_view_init (CaromMazeView *self)
{
  self->canvas = g_object_new (CAROM_TYPE_CANVAS, NULL);
  self->toolbox = carom_toolbox_new (self->canvas);
  carom_drawing_set_paint_func (carom_canvas_get_drawing (self->canvas), paint, self);
  carom_drawing_use_bitmap (carom_canvas_get_drawing (self->canvas));
  carom_set_accessible_name (carom_canvas_get_drawing (self->canvas), _ ("Maze"));
  g_signal_connect_swapped (self->canvas, "clicked", G_CALLBACK (on_clicked), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->canvas));
}

CaromCanvas *
carom_maze_view_get_canvas (CaromMazeView *self)
{
  return self->canvas;
}

const CaromMazePicture *
carom_maze_view_get_picture (CaromMazeView *self)
{
  return &self->picture;
}

void
carom_maze_view_show (CaromMazeView *self, const CaromMazePicture *picture)
{
  const CaromBalls *balls = &picture->balls;
  const CaromPoint middle = { balls->setup->maze->width / 2.0, balls->setup->maze->height / 2.0 };

  self->picture = *picture;
  if (picture->tool != CAROM_TOOL_SELECT)
    self->picture.balls.overlays &= EDITING_OVERLAYS;
  /* The starts lie over the balls, and have numbers of their own. */
  if (picture->tool == CAROM_TOOL_BALL && balls->state->frame == 0)
    self->picture.balls.overlays &= ~CAROM_OVERLAY_NUMBER;
  if (picture->tool > CAROM_TOOL_BALL)
    self->picture.balls.forecast = NULL;

  carom_toolbox_equip (self->toolbox, picture->tool, picture->brush, picture->map);
  carom_canvas_set_subject (self->canvas, balls->selected != CAROM_NO_ACTOR
                                              ? carom_balls_locate (balls, balls->selected)
                                              : middle);
}
