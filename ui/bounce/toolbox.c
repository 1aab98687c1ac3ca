#include "ui/bounce/toolbox.h"

#include "core/bounce/edit/edits.h"
#include "core/bounce/edit/wall-tool.h"
#include "ui/bounce/ball-tool.h"
#include "ui/common/controls.h"
#include "ui/common/key-meanings.h"
#include "ui/paint/cursor-painter.h"

#include <glib/gi18n-lib.h>

/* How far off, on the surface, a pointer may be. The keyboard is exact. */
#define POINTER_SLACK 7.0
#define KEY_STRIDE 8

static const struct
{
  const char *name;
  CaromShape shape;
} tools[] = {
  [CAROM_TOOL_SELECT] = { "select" },
  [CAROM_TOOL_BALL] = { "ball" },
  [CAROM_TOOL_PENCIL] = { "pencil", CAROM_SHAPE_FREEHAND },
  [CAROM_TOOL_ERASER] = { "eraser", CAROM_SHAPE_FREEHAND },
  [CAROM_TOOL_LINE] = { "line", CAROM_SHAPE_LINE },
  [CAROM_TOOL_RECTANGLE] = { "rectangle", CAROM_SHAPE_RECTANGLE },
  [CAROM_TOOL_POLYGON] = { "polygon", CAROM_SHAPE_POLYGON },
  [CAROM_TOOL_FILL] = { "fill", CAROM_SHAPE_FLOOD },
};

struct _CaromToolbox
{
  CaromCanvas *canvas;
  CaromDebugger *debugger;
  CaromTool tool;
  CaromFateMap map;
  CaromWallTool walls;
  CaromBallTool balls;
  CaromStart trial;
  gboolean is_on_trial; /* The last ball was clicked on the map, and has not yet been stopped. */

  CaromPixel cursor;
  gboolean shows_cursor;
  gboolean is_by_keyboard;
};

CaromTool
carom_tool_from_name (const char *name)
{
  for (CaromTool tool = 0; tool < G_N_ELEMENTS (tools); tool++)
    if (g_str_equal (tools[tool].name, name))
      return tool;
  return CAROM_TOOL_SELECT;
}

static CaromScene *
get_scene (const CaromToolbox *self)
{
  return carom_debugger_get_scene (self->debugger);
}

static const CaromBounceSetup *
get_setup (const CaromToolbox *self)
{
  return carom_scene_get_setup (get_scene (self));
}

static double
get_slack (const CaromToolbox *self)
{
  return self->is_by_keyboard ? 0 : POINTER_SLACK / carom_canvas_get_viewport (self->canvas)->scale;
}

static gboolean
has_cursor (const CaromToolbox *self)
{
  return self->tool != CAROM_TOOL_SELECT || self->map.fates != NULL;
}

static gboolean
is_busy (const CaromToolbox *self)
{
  return self->walls.sketch != NULL || self->balls.grip.ball != CAROM_NO_ACTOR;
}

static void
redraw (const CaromToolbox *self)
{
  if (has_cursor (self))
    gtk_widget_queue_draw (GTK_WIDGET (carom_canvas_get_drawing (self->canvas)));
}

/* --- What the tools do --- */

static void
move (CaromToolbox *self, CaromPoint point)
{
  const CaromPixel pixel = carom_point_to_pixel (point);

  if (self->shows_cursor && !is_busy (self) && pixel.x == self->cursor.x &&
      pixel.y == self->cursor.y)
    return;

  self->cursor = pixel;
  self->shows_cursor = TRUE;
  carom_wall_tool_move (&self->walls, self->cursor);
  carom_ball_tool_move (&self->balls, get_setup (self), point, get_slack (self));
  redraw (self);
}

static gboolean
press (CaromToolbox *self, CaromPoint point)
{
  move (self, point);
  redraw (self);
  if (self->tool == CAROM_TOOL_BALL)
    return carom_ball_tool_press (&self->balls, self->debugger,
                                  carom_canvas_get_viewport (self->canvas), point);

  if (self->tool != CAROM_TOOL_SELECT)
    carom_wall_tool_press (&self->walls, get_scene (self), self->cursor);
  return self->tool != CAROM_TOOL_SELECT;
}

static void
release (gpointer data, CaromPoint point)
{
  CaromToolbox *self = data;

  move (self, point);
  carom_wall_tool_release (&self->walls, get_scene (self), self->cursor, (int) get_slack (self));
  carom_ball_tool_release (&self->balls, self->debugger);
}

static gboolean
cancel (gpointer data)
{
  CaromToolbox *self = data;
  const gboolean was_busy = is_busy (self);

  carom_wall_tool_cancel (&self->walls);
  carom_ball_tool_cancel (&self->balls);
  redraw (self);
  return was_busy;
}

gboolean
carom_toolbox_run_trial (CaromToolbox *toolbox, CaromPoint point)
{
  const GArray *starts = get_setup (toolbox)->starts;
  const gboolean replaces =
      starts->len > 0 && memcmp (&g_array_index (starts, CaromStart, starts->len - 1),
                                 &toolbox->trial, sizeof (CaromStart)) == 0;

  if (toolbox->map.fates == NULL ||
      !carom_fate_map_find_start (toolbox->map, carom_point_to_pixel (point),
                                  (int) get_slack (toolbox), &toolbox->trial))
    return FALSE;

  carom_debugger_restart (toolbox->debugger);
  if (!carom_place_ball (toolbox->debugger, starts->len - replaces, toolbox->trial))
    return TRUE;

  carom_debugger_play (toolbox->debugger);
  toolbox->is_on_trial = TRUE;
  return TRUE;
}

/* A trial plays on through the other balls' breakpoints. */
static void
follow_trial (CaromToolbox *self, CaromChange change)
{
  const guint ball = get_setup (self)->starts->len - 1;

  if (!self->is_on_trial || carom_debugger_get_activity (self->debugger) == CAROM_PLAYING)
    return;

  self->is_on_trial = FALSE;
  if (!(change & CAROM_CHANGE_MOMENT) || carom_debugger_get_hit (self->debugger) == NULL ||
      carom_debugger_get_cursor (self->debugger)->step.actor >= ball)
    return;

  carom_debugger_select (self->debugger, ball);
  carom_debugger_play (self->debugger);
  self->is_on_trial = TRUE;
}

/* --- Pointer and keyboard --- */

static gboolean
on_press (gpointer data, CaromPoint point)
{
  CaromToolbox *self = data;

  self->is_by_keyboard = FALSE;
  return press (self, point);
}

static void
on_move (gpointer data, CaromPoint point)
{
  CaromToolbox *self = data;

  self->is_by_keyboard = FALSE;
  move (self, point);
}

static void
on_leave (gpointer data)
{
  CaromToolbox *self = data;

  self->shows_cursor = self->is_by_keyboard;
  redraw (self);
}

static char *
describe_cursor (const CaromToolbox *self)
{
  const CaromStart *start = &self->balls.grip.start;

  if (self->balls.grip.ball != CAROM_NO_ACTOR)
    return g_strdup_printf (_ ("(%d, %d) %s"), start->x, start->y,
                            carom_direction_get_label (start->direction));

  g_autofree char *fate =
      self->map.fates != NULL ? carom_fate_map_describe_pixel (self->map, self->cursor) : NULL;
  const gboolean is_wall =
      carom_maze_is_wall (get_setup (self)->maze, self->cursor.x, self->cursor.y);
  const char *ground = is_wall ? C_ ("pixel", "wall") : C_ ("pixel", "free");

  return g_strdup_printf (_ ("(%d, %d) %s"), self->cursor.x, self->cursor.y,
                          fate != NULL ? fate : ground);
}

static void
nudge (CaromToolbox *self, int dx, int dy)
{
  const CaromMaze *maze = get_setup (self)->maze;
  const CaromPoint point = carom_pixel_get_middle (
      (CaromPixel){ CLAMP (self->cursor.x + dx, 0, carom_maze_get_width (maze) - 1),
                    CLAMP (self->cursor.y + dy, 0, carom_maze_get_height (maze) - 1) });

  self->is_by_keyboard = TRUE;
  move (self, point);
  carom_canvas_reveal (self->canvas, point);

  g_autofree char *description = describe_cursor (self);

  carom_set_accessible_description (carom_canvas_get_drawing (self->canvas), description);
}

/* Enter presses and then releases, where a pointer would drag. */
static void
enter (CaromToolbox *self)
{
  const gboolean was_busy = is_busy (self);

  nudge (self, 0, 0);

  const CaromPoint point = carom_pixel_get_middle (self->cursor);

  if (self->tool == CAROM_TOOL_SELECT)
    carom_toolbox_run_trial (self, point);
  else if (!was_busy)
    press (self, point);

  if (was_busy || self->tool == CAROM_TOOL_FILL)
    release (self, point);
}

static gboolean
on_key (gpointer data, guint keyval, GdkModifierType modifiers)
{
  CaromToolbox *self = data;
  const CaromKeyStep step = carom_key_get_step (keyval);
  const int stride = modifiers & GDK_SHIFT_MASK ? KEY_STRIDE : 1;

  if (!has_cursor (self) || modifiers & GDK_CONTROL_MASK)
    return FALSE;

  if (step.x != 0 || step.y != 0)
    nudge (self, step.x * stride, step.y * stride);
  else if (carom_key_is_enter (keyval))
    enter (self);
  else if (keyval == GDK_KEY_Escape && is_busy (self))
    cancel (self);
  else if (carom_key_is_delete (keyval) && self->tool == CAROM_TOOL_BALL)
    carom_remove_selected_ball (self->debugger);
  else
    return FALSE;
  return TRUE;
}

/* --- The toolbox --- */

CaromToolbox *
carom_toolbox_new (CaromCanvas *canvas)
{
  static const CaromCanvasTool handlers = { on_press, on_move, release, cancel, on_leave, on_key };
  CaromToolbox *self = g_new0 (CaromToolbox, 1);

  self->canvas = canvas;
  carom_ball_tool_cancel (&self->balls);
  carom_canvas_set_tool (canvas, &handlers, self);
  return self;
}

void
carom_toolbox_free (CaromToolbox *toolbox)
{
  carom_wall_tool_cancel (&toolbox->walls);
  g_free (toolbox);
}

void
carom_toolbox_follow (CaromToolbox *toolbox, CaromDebugger *debugger, CaromChange change)
{
  toolbox->debugger = debugger;
  if (change & CAROM_CHANGE_SIMULATION)
    cancel (toolbox);
  if (change & CAROM_CHANGE_ACTIVITY)
    follow_trial (toolbox, change);

  if (change & CAROM_CHANGE_SCENE)
    {
      const CaromMaze *maze = get_setup (toolbox)->maze;

      toolbox->trial = (CaromStart){ 0 };
      toolbox->cursor =
          (CaromPixel){ carom_maze_get_width (maze) / 2, carom_maze_get_height (maze) / 2 };
      toolbox->shows_cursor = FALSE;
    }
}

void
carom_toolbox_equip (CaromToolbox *toolbox, CaromTool tool, CaromBrush brush, CaromFateMap map)
{
  if (tool != toolbox->tool)
    cancel (toolbox);
  if (tools[tool].shape == CAROM_SHAPE_FREEHAND)
    brush.erases = tool == CAROM_TOOL_ERASER;

  toolbox->tool = tool;
  toolbox->map = map;
  toolbox->walls.shape = tools[tool].shape;
  toolbox->walls.brush = brush;
}

CaromMaze *
carom_toolbox_get_draft (const CaromToolbox *toolbox)
{
  return toolbox->walls.sketch != NULL ? carom_sketch_get_maze (toolbox->walls.sketch) : NULL;
}

void
carom_toolbox_paint (const CaromToolbox *toolbox, const CaromPen *pen)
{
  const CaromViewport *viewport = carom_canvas_get_viewport (toolbox->canvas);
  const CaromTool tool = toolbox->tool;
  const gboolean has_brush = tool >= CAROM_TOOL_PENCIL && tool <= CAROM_TOOL_LINE;

  if (tool == CAROM_TOOL_BALL)
    carom_paint_starts (pen, viewport, get_setup (toolbox),
                        carom_debugger_get_selected (toolbox->debugger), &toolbox->balls.grip);
  if (tool == CAROM_TOOL_POLYGON && is_busy (toolbox))
    carom_paint_corners (pen, viewport, carom_sketch_get_corners (toolbox->walls.sketch));
  if (!has_cursor (toolbox) || !toolbox->shows_cursor ||
      !carom_maze_contains (get_setup (toolbox)->maze, toolbox->cursor.x, toolbox->cursor.y))
    return;

  g_autofree char *caption = describe_cursor (toolbox);

  if (tool != CAROM_TOOL_BALL || toolbox->is_by_keyboard)
    carom_paint_cursor (pen, viewport, toolbox->cursor, has_brush ? toolbox->walls.brush.size : 1);
  carom_paint_caption (pen, viewport, toolbox->cursor, caption);
}
