#include "ui/arena/arena-editor-private.h"

#include "ui/common/key-meanings.h"

/* In the arena's pixels. */
#define KEY_STRIDE 4

G_DEFINE_FINAL_TYPE (CaromArenaEditor, carom_arena_editor, G_TYPE_OBJECT)

static guint changed_signal;

/* The pointer may be far off the screen. */
static CaromLatticePoint
to_lattice (CaromPoint point)
{
  point = carom_rect_clamp (carom_rect_grow (CAROM_ARENA_WORLD, CAROM_ARENA_MAX_LENGTH), point);
  return (CaromLatticePoint){ (CaromFixed) lround (point.x * CAROM_FIXED_ONE),
                              (CaromFixed) lround (point.y * CAROM_FIXED_ONE) };
}

void
carom_arena_editor_announce (CaromArenaEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* --- The canvas's tool --- */

static gboolean
on_cancel (gpointer data)
{
  CaromArenaEditor *self = data;

  if (self->drag == NULL)
    return FALSE;

  const gboolean has_edit = self->drag->has_edit;

  carom_arena_drag_end (self);
  if (has_edit)
    carom_scene_undo (carom_arena_editor_get_scene (self));
  return TRUE;
}

static gboolean
on_press (gpointer data, CaromPoint point)
{
  CaromArenaEditor *self = data;

  on_cancel (self);
  self->marks.has_cursor = FALSE;
  return carom_arena_drag_begin (self, to_lattice (point),
                                 carom_arena_editor_pick (self, to_lattice (point)));
}

static void
hover (CaromArenaEditor *self, CaromArenaHandle handle)
{
  if (self->tool > CAROM_ARENA_TOOL_MOVE)
    handle = (CaromArenaHandle){ CAROM_ARENA_GRIP_NONE };
  if (carom_arena_handle_equal (handle, self->marks.hovered))
    return;

  self->marks.hovered = handle;
  carom_arena_editor_announce (self);
}

static void
on_move (gpointer data, CaromPoint point)
{
  CaromArenaEditor *self = data;

  if (self->drag == NULL)
    hover (self, carom_arena_editor_pick (self, to_lattice (point)));
  else if (!self->drag->is_by_key)
    carom_arena_drag_to (self, to_lattice (point), NULL);
}

static void
on_release (gpointer data, CaromPoint point)
{
  CaromArenaEditor *self = data;

  if (self->drag != NULL)
    carom_arena_drag_finish (self, to_lattice (point));
}

static void
on_leave (gpointer self)
{
  hover (self, (CaromArenaHandle){ CAROM_ARENA_GRIP_NONE });
}

static void
put_cursor (CaromArenaEditor *self, CaromLatticePoint point, CaromArenaHandle handle)
{
  self->marks.has_cursor = TRUE;
  self->marks.cursor = point;
  carom_canvas_reveal (self->canvas, carom_lattice_point_to_world (point));
  if (self->drag != NULL)
    carom_arena_drag_to (self, point, NULL);
  else
    hover (self, handle);
  carom_arena_editor_announce (self);
}

static void
move_cursor (CaromArenaEditor *self, CaromKeyStep step, int stride)
{
  const CaromPoint wish = carom_point_along (carom_lattice_point_to_world (self->marks.cursor),
                                             (CaromPoint){ step.x, step.y }, stride);
  const CaromLatticePoint point = to_lattice (carom_rect_clamp (CAROM_ARENA_WORLD, wish));

  put_cursor (self, point, carom_arena_editor_pick (self, point));
}

static void
jump_to_handle (CaromArenaEditor *self, int sense)
{
  const CaromArenaSetup *setup = carom_arena_editor_get_setup (self);
  CaromArenaHandle handle = carom_arena_handle_get_next (setup, self->marks.hovered, sense);

  if (handle.grip == CAROM_ARENA_GRIP_NONE)
    handle = carom_arena_handle_get_next (setup, handle, sense);
  if (handle.grip == CAROM_ARENA_GRIP_NONE)
    return;

  put_cursor (self, carom_arena_handle_locate (setup, carom_arena_editor_get_frame (self), handle),
              handle);
  self->marks.hovered = handle;
  carom_arena_editor_choose (self, handle);
}

static void
press_at_cursor (CaromArenaEditor *self)
{
  self->marks.has_cursor = TRUE;
  if (self->drag != NULL)
    carom_arena_drag_finish (self, self->marks.cursor);
  else if (carom_arena_drag_begin (self, self->marks.cursor, self->marks.hovered))
    self->drag->is_by_key = TRUE;
}

static gboolean
on_key (gpointer data, guint keyval, GdkModifierType modifiers)
{
  CaromArenaEditor *self = data;
  const CaromKeyStep step = carom_key_get_step (keyval);

  if (keyval == GDK_KEY_Escape)
    return on_cancel (self);
  if (self->tool == CAROM_ARENA_TOOL_NONE || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
      (self->drag != NULL && !self->drag->is_by_key))
    return FALSE;

  if (step.x != 0 || step.y != 0)
    move_cursor (self, step, modifiers & GDK_SHIFT_MASK ? 1 : KEY_STRIDE);
  else if (carom_key_is_enter (keyval))
    press_at_cursor (self);
  else if ((keyval == GDK_KEY_Home || keyval == GDK_KEY_End) && self->drag == NULL)
    jump_to_handle (self, keyval == GDK_KEY_End ? 1 : -1);
  else
    return carom_key_is_delete (keyval) && carom_arena_editor_remove_chosen (self);
  return TRUE;
}

/* --- The page's side --- */

gboolean
carom_arena_editor_remove_chosen (CaromArenaEditor *self)
{
  on_cancel (self);

  CaromArenaSetup setup = *carom_arena_editor_get_setup (self);

  if (!carom_arena_handle_exists (&setup, self->marks.chosen))
    return FALSE;

  carom_arena_handle_remove (&setup, self->marks.chosen);
  self->marks.chosen = self->marks.hovered = (CaromArenaHandle){ CAROM_ARENA_GRIP_NONE };
  return carom_scene_set_arena (carom_arena_editor_get_scene (self), &setup, NULL);
}

void
carom_arena_editor_set_tool (CaromArenaEditor *self, CaromArenaTool tool)
{
  if (tool == self->tool)
    return;

  on_cancel (self);
  self->tool = tool;
  self->marks.has_handles = tool != CAROM_ARENA_TOOL_NONE;
  self->marks.has_cursor &= self->marks.has_handles;
  self->marks.hovered = (CaromArenaHandle){ CAROM_ARENA_GRIP_NONE };
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas),
                                   tool > CAROM_ARENA_TOOL_MOVE ? "crosshair" : NULL);
  carom_arena_editor_announce (self);
}

void
carom_arena_editor_update (CaromArenaEditor *self, CaromChange change)
{
  const CaromArenaHandle none = { CAROM_ARENA_GRIP_NONE };
  const guint selected = carom_debugger_get_selected (carom_arena_editor_get_debugger (self));

  if (change & CAROM_CHANGE_SIMULATION && !self->is_editing)
    g_clear_pointer (&self->drag, g_free);
  if (self->marks.chosen.grip == CAROM_ARENA_GRIP_BALL)
    self->marks.chosen.index = selected;
  if (change & CAROM_CHANGE_SCENE ||
      !carom_arena_handle_exists (carom_arena_editor_get_setup (self), self->marks.chosen))
    self->marks.chosen = none;
  if (!carom_arena_handle_exists (carom_arena_editor_get_setup (self), self->marks.hovered))
    self->marks.hovered = none;
}

CaromArenaMarks
carom_arena_editor_get_marks (CaromArenaEditor *self)
{
  return self->marks;
}

static void
carom_arena_editor_finalize (GObject *object)
{
  g_free (CAROM_ARENA_EDITOR (object)->drag);

  G_OBJECT_CLASS (carom_arena_editor_parent_class)->finalize (object);
}

static void
carom_arena_editor_class_init (CaromArenaEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_arena_editor_finalize;
  changed_signal = g_signal_new ("changed", CAROM_TYPE_ARENA_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
carom_arena_editor_init (CaromArenaEditor *self)
{
  self->marks.cursor = to_lattice (carom_rect_get_centre (CAROM_ARENA_WORLD));
}

CaromArenaEditor *
carom_arena_editor_new (CaromCanvas *canvas)
{
  static const CaromCanvasTool tool = {
    on_press, on_move, on_release, on_cancel, on_leave, on_key
  };
  CaromArenaEditor *self = g_object_new (CAROM_TYPE_ARENA_EDITOR, NULL);

  self->canvas = canvas;
  carom_canvas_set_tool (canvas, &tool, self);
  return self;
}
