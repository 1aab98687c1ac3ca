#include "ui/bounce/maze-view.h"

#include "ui/common/controls.h"
#include "ui/paint/maze-painter.h"

#include <glib/gi18n-lib.h>

struct _CaromMazeView
{
  AdwBin parent_instance;

  CaromCanvas *canvas;
  CaromMazePainter maze_painter;
  CaromMaze *maze;
  CaromBalls balls;
};

G_DEFINE_FINAL_TYPE (CaromMazeView, carom_maze_view, ADW_TYPE_BIN)

static guint picked_signal;

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  CaromMazeView *self = data;
  const CaromViewport *viewport = carom_canvas_get_viewport (self->canvas);

  carom_maze_painter_paint (&self->maze_painter, pen, viewport, self->maze);
  if (self->balls.overlays & CAROM_OVERLAY_GRID)
    carom_paint_grid (pen, viewport, self->maze);
  carom_paint_balls (pen, viewport, &self->balls);
}

static void
on_clicked (CaromMazeView *self, double x, double y)
{
  const guint ball = carom_balls_pick (&self->balls, carom_canvas_get_viewport (self->canvas),
                                       (CaromPoint){ x, y });

  if (ball != CAROM_NO_ACTOR)
    g_signal_emit (self, picked_signal, 0, ball);
}

static void
carom_maze_view_finalize (GObject *object)
{
  CaromMazeView *self = CAROM_MAZE_VIEW (object);

  carom_maze_painter_clear (&self->maze_painter);
  g_clear_pointer (&self->maze, carom_maze_unref);

  G_OBJECT_CLASS (carom_maze_view_parent_class)->finalize (object);
}

static void
carom_maze_view_class_init (CaromMazeViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_maze_view_finalize;

  picked_signal = g_signal_new ("picked", CAROM_TYPE_MAZE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
carom_maze_view_init (CaromMazeView *self)
{
  self->canvas = g_object_new (CAROM_TYPE_CANVAS, NULL);
  carom_drawing_set_paint_func (carom_canvas_get_drawing (self->canvas), paint, self);
  carom_set_accessible_name (carom_canvas_get_drawing (self->canvas), _ ("Maze"));
  g_signal_connect_swapped (self->canvas, "clicked", G_CALLBACK (on_clicked), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->canvas));
}

CaromCanvas *
carom_maze_view_get_canvas (CaromMazeView *self)
{
  return self->canvas;
}

void
carom_maze_view_show (CaromMazeView *self, const CaromBalls *balls)
{
  CaromMaze *maze = balls->setup->maze;
  const CaromRect bounds = { 0, 0, carom_maze_get_width (maze), carom_maze_get_height (maze) };

  self->balls = *balls;
  if (self->maze != maze)
    {
      g_clear_pointer (&self->maze, carom_maze_unref);
      self->maze = carom_maze_ref (maze);
      /* With a pixel to spare, where an escaped ball is drawn. */
      carom_canvas_set_world (self->canvas, carom_rect_grow (bounds, 1));
    }

  carom_canvas_set_subject (self->canvas, balls->selected != CAROM_NO_ACTOR
                                              ? carom_balls_locate (balls, balls->selected)
                                              : carom_rect_get_centre (bounds));
}
