#include "ui/arena/arena-editor.h"

#include "ui/common/key-meanings.h"
#include "ui/common/panel.h"

/* On the surface. */
#define REACH 11
#define CLICK_SLACK 3

/* In the arena's pixels. */
#define KEY_STRIDE 4

static const CaromGuard new_guard = { .width = 60, .range = 64, .turn = 1 };

typedef struct
{
  CaromArenaSetup setup;         /* As it was, but with any ball or guard that the press placed. */
  CaromArenaHandle handle;       /* None while a wall is drawn. */
  CaromLatticePoint press, grip; /* Where the pointer and the handle were. */
  gboolean is_by_key;
  gboolean rewinds; /* It holds a ball in flight, and only a start can be moved. */
  gboolean resumes_play;
  gboolean has_moved;
  gboolean has_edit;
} Drag;

struct _CaromArenaEditor
{
  GObject parent_instance;

  CaromCanvas *canvas;
  CaromArenaTool tool;
  CaromArenaMarks marks;
  Drag *drag;
  gboolean is_editing; /* The change that is being reported is its own. */
};

G_DEFINE_FINAL_TYPE (CaromArenaEditor, carom_arena_editor, G_TYPE_OBJECT)

static guint changed_signal;

static CaromDebugger *
get_debugger (CaromArenaEditor *self)
{
  return carom_panel_get_debugger (
      gtk_widget_get_ancestor (GTK_WIDGET (self->canvas), CAROM_TYPE_PANEL));
}

static CaromScene *
get_scene (CaromArenaEditor *self)
{
  return carom_debugger_get_scene (get_debugger (self));
}

static const CaromArenaSetup *
get_setup (CaromArenaEditor *self)
{
  return carom_arena_get_setup (carom_scene_get_simulation (get_scene (self)));
}

static guint
get_frame (CaromArenaEditor *self)
{
  return carom_scene_get_place (get_scene (self)).moment.frame;
}

static CaromFixed
from_surface (CaromArenaEditor *self, double length)
{
  return (CaromFixed) (length / carom_canvas_get_viewport (self->canvas)->scale * CAROM_FIXED_ONE);
}

/* The pointer may be far off the screen. */
static CaromLatticePoint
to_lattice (CaromPoint point)
{
  point = carom_rect_clamp (carom_rect_grow (CAROM_ARENA_WORLD, CAROM_ARENA_MAX_LENGTH), point);
  return (CaromLatticePoint){ (CaromFixed) lround (point.x * CAROM_FIXED_ONE),
                              (CaromFixed) lround (point.y * CAROM_FIXED_ONE) };
}

static void
announce (CaromArenaEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

gboolean
carom_scene_set_arena (CaromScene *scene, const CaromArenaSetup *setup, GError **error)
{
  if (carom_arena_setup_equal (setup, carom_arena_get_setup (carom_scene_get_simulation (scene))))
    return TRUE;

  g_autoptr (CaromSimulation) arena = carom_arena_new (setup, error);

  if (arena != NULL)
    carom_scene_set_simulation (scene, arena);
  return arena != NULL;
}

/* --- A drag --- */

static gboolean
apply (CaromArenaEditor *self, const CaromArenaSetup *setup, GError **error)
{
  if (carom_arena_setup_equal (setup, get_setup (self)))
    return TRUE;

  self->is_editing = TRUE;
  const gboolean is_valid = carom_scene_set_arena (get_scene (self), setup, error);
  self->is_editing = FALSE;

  if (is_valid && self->drag->has_edit)
    carom_scene_join_last_edits (get_scene (self));
  self->drag->has_edit |= is_valid;
  return is_valid;
}

static void
choose (CaromArenaEditor *self, CaromArenaHandle handle)
{
  self->marks.chosen = carom_arena_handle_get_body (handle);
  if (self->marks.chosen.grip == CAROM_GRIP_BALL)
    carom_debugger_select (get_debugger (self), handle.index);
  announce (self);
}

static void
rewind_for_drag (CaromArenaEditor *self)
{
  self->drag->resumes_play = carom_debugger_get_activity (get_debugger (self)) == CAROM_PLAYING;
  carom_debugger_restart (get_debugger (self));
}

static CaromArenaHandle
pick_ball_in_flight (CaromArenaEditor *self, CaromLatticePoint point)
{
  const CaromArenaState *state = carom_debugger_get_cursor (get_debugger (self))->state;
  CaromArenaHandle best = { CAROM_GRIP_NONE };
  double least = from_surface (self, REACH);

  for (guint i = 0; i < get_setup (self)->n_balls; i++)
    {
      const double distance =
          hypot (state->balls[i].position.x - point.x, state->balls[i].position.y - point.y);

      if (distance < least)
        {
          best = (CaromArenaHandle){ CAROM_GRIP_BALL, i };
          least = distance;
        }
    }
  return best;
}

static CaromArenaHandle
pick (CaromArenaEditor *self, CaromLatticePoint point)
{
  const CaromArenaHandle ball = pick_ball_in_flight (self, point);

  if (ball.grip != CAROM_GRIP_NONE || self->tool == CAROM_ARENA_TOOL_NONE)
    return ball;
  return carom_arena_handle_pick (get_setup (self), get_frame (self), point,
                                  from_surface (self, REACH));
}

static gboolean
take_hold (CaromArenaEditor *self, Drag *drag, CaromArenaHandle handle)
{
  choose (self, handle);
  if (handle.grip == CAROM_GRIP_NONE || self->tool == CAROM_ARENA_TOOL_NONE)
    return FALSE;

  drag->handle = handle;
  drag->rewinds = get_frame (self) > 0 &&
                  carom_arena_handle_equal (handle, pick_ball_in_flight (self, drag->press));
  if (!drag->rewinds)
    drag->grip = carom_arena_handle_locate (&drag->setup, get_frame (self), handle);
  return TRUE;
}

/* The press places a ball or a guard, and the drag aims it. */
static gboolean
place (CaromArenaEditor *self, Drag *drag, GError **error)
{
  CaromArenaSetup *setup = &drag->setup;
  CaromGuard guard = new_guard;

  guard.position = carom_arena_snap (setup, drag->press, 0);
  if (self->tool == CAROM_ARENA_TOOL_GUARD)
    {
      drag->handle = (CaromArenaHandle){ CAROM_GRIP_GUARD_AIM, setup->n_guards };
      return carom_arena_setup_add_guard (setup, guard, error) && apply (self, setup, error);
    }

  drag->handle = (CaromArenaHandle){ CAROM_GRIP_BALL_AIM, setup->n_balls };
  if (!carom_arena_setup_add_ball (setup, (CaromLaunch){ guard.position }, error) ||
      !apply (self, setup, error))
    return FALSE;
  rewind_for_drag (self);
  return TRUE;
}

static void
end_drag (CaromArenaEditor *self)
{
  g_autofree Drag *drag = g_steal_pointer (&self->drag);

  if (drag != NULL && drag->resumes_play)
    carom_debugger_play (get_debugger (self));
  announce (self);
}

static gboolean
begin_drag (CaromArenaEditor *self, CaromLatticePoint point, CaromArenaHandle handle)
{
  g_autoptr (GError) error = NULL;
  Drag *drag = self->drag = g_new0 (Drag, 1);

  drag->setup = *get_setup (self);
  drag->press = drag->grip = point;
  if (self->tool <= CAROM_ARENA_TOOL_MOVE)
    {
      if (take_hold (self, drag, handle))
        return TRUE;
    }
  else if (self->tool == CAROM_ARENA_TOOL_WALL || place (self, drag, &error))
    {
      choose (self, drag->handle);
      return TRUE;
    }

  end_drag (self);
  if (error != NULL)
    carom_debugger_notify (get_debugger (self), error->message);
  return FALSE;
}

/* A move that would put a ball on a wall fails, and leaves things where they last were. */
static gboolean
drag_to (CaromArenaEditor *self, CaromLatticePoint point, GError **error)
{
  Drag *drag = self->drag;
  const CaromLatticePoint shift = { point.x - drag->press.x, point.y - drag->press.y };
  const CaromFixed reach = drag->is_by_key ? CAROM_FIXED_ONE / 2 : from_surface (self, REACH);
  CaromArenaSetup setup = drag->setup;

  if (!drag->has_moved &&
      hypot (shift.x, shift.y) <= (drag->is_by_key ? 0 : from_surface (self, CLICK_SLACK)))
    return TRUE;
  if (!drag->has_moved && drag->rewinds)
    rewind_for_drag (self);
  drag->has_moved = TRUE;

  if (drag->handle.grip != CAROM_GRIP_NONE)
    {
      carom_arena_handle_drag (
          &setup, get_frame (self), drag->handle,
          (CaromLatticePoint){ drag->grip.x + shift.x, drag->grip.y + shift.y }, reach);
      return apply (self, &setup, error);
    }

  const CaromWall wall = { carom_arena_snap (&setup, drag->press, reach),
                           carom_arena_snap (&setup, point, reach) };

  if (!carom_arena_setup_add_wall (&setup, wall, error) || !apply (self, &setup, error))
    return FALSE;
  choose (self, (CaromArenaHandle){ CAROM_GRIP_WALL, setup.n_walls - 1 });
  return TRUE;
}

static void
finish_drag (CaromArenaEditor *self, CaromLatticePoint point)
{
  g_autoptr (GError) error = NULL;

  if (!drag_to (self, point, &error))
    carom_debugger_notify (get_debugger (self), error->message);
  end_drag (self);
}

/* --- The canvas's tool --- */

static gboolean
on_cancel (gpointer data)
{
  CaromArenaEditor *self = data;

  if (self->drag == NULL)
    return FALSE;

  const gboolean has_edit = self->drag->has_edit;

  end_drag (self);
  if (has_edit)
    carom_scene_undo (get_scene (self));
  return TRUE;
}

static gboolean
on_press (gpointer data, CaromPoint point)
{
  CaromArenaEditor *self = data;

  on_cancel (self);
  self->marks.has_cursor = FALSE;
  return begin_drag (self, to_lattice (point), pick (self, to_lattice (point)));
}

static void
hover (CaromArenaEditor *self, CaromArenaHandle handle)
{
  if (self->tool > CAROM_ARENA_TOOL_MOVE)
    handle = (CaromArenaHandle){ CAROM_GRIP_NONE };
  if (carom_arena_handle_equal (handle, self->marks.hovered))
    return;

  self->marks.hovered = handle;
  announce (self);
}

static void
on_move (gpointer data, CaromPoint point)
{
  CaromArenaEditor *self = data;

  if (self->drag == NULL)
    hover (self, pick (self, to_lattice (point)));
  else if (!self->drag->is_by_key)
    drag_to (self, to_lattice (point), NULL);
}

static void
on_release (gpointer data, CaromPoint point)
{
  CaromArenaEditor *self = data;

  if (self->drag != NULL)
    finish_drag (self, to_lattice (point));
}

static void
on_leave (gpointer self)
{
  hover (self, (CaromArenaHandle){ CAROM_GRIP_NONE });
}

static void
put_cursor (CaromArenaEditor *self, CaromLatticePoint point, CaromArenaHandle handle)
{
  self->marks.has_cursor = TRUE;
  self->marks.cursor = point;
  carom_canvas_reveal (self->canvas, carom_lattice_point_to_world (point));
  if (self->drag != NULL)
    drag_to (self, point, NULL);
  else
    hover (self, handle);
  announce (self);
}

static void
move_cursor (CaromArenaEditor *self, CaromKeyStep step, int stride)
{
  const CaromPoint wish = carom_point_along (carom_lattice_point_to_world (self->marks.cursor),
                                             (CaromPoint){ step.x, step.y }, stride);
  const CaromLatticePoint point = to_lattice (carom_rect_clamp (CAROM_ARENA_WORLD, wish));

  put_cursor (self, point, pick (self, point));
}

static void
jump_to_handle (CaromArenaEditor *self, int sense)
{
  const CaromArenaSetup *setup = get_setup (self);
  CaromArenaHandle handle = carom_arena_handle_get_next (setup, self->marks.hovered, sense);

  if (handle.grip == CAROM_GRIP_NONE)
    handle = carom_arena_handle_get_next (setup, handle, sense);
  if (handle.grip == CAROM_GRIP_NONE)
    return;

  put_cursor (self, carom_arena_handle_locate (setup, get_frame (self), handle), handle);
  self->marks.hovered = handle;
  choose (self, handle);
}

static void
press_at_cursor (CaromArenaEditor *self)
{
  self->marks.has_cursor = TRUE;
  if (self->drag != NULL)
    finish_drag (self, self->marks.cursor);
  else if (begin_drag (self, self->marks.cursor, self->marks.hovered))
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

  CaromArenaSetup setup = *get_setup (self);

  if (!carom_arena_handle_exists (&setup, self->marks.chosen))
    return FALSE;

  carom_arena_handle_remove (&setup, self->marks.chosen);
  self->marks.chosen = self->marks.hovered = (CaromArenaHandle){ CAROM_GRIP_NONE };
  return carom_scene_set_arena (get_scene (self), &setup, NULL);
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
  self->marks.hovered = (CaromArenaHandle){ CAROM_GRIP_NONE };
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas),
                                   tool > CAROM_ARENA_TOOL_MOVE ? "crosshair" : NULL);
  announce (self);
}

void
carom_arena_editor_update (CaromArenaEditor *self, CaromChange change)
{
  const CaromArenaHandle none = { CAROM_GRIP_NONE };
  const guint selected = carom_debugger_get_selected (get_debugger (self));

  if (change & CAROM_CHANGE_SIMULATION && !self->is_editing)
    g_clear_pointer (&self->drag, g_free);
  if (self->marks.chosen.grip == CAROM_GRIP_BALL)
    self->marks.chosen.index = selected;
  if (change & CAROM_CHANGE_SCENE ||
      !carom_arena_handle_exists (get_setup (self), self->marks.chosen))
    self->marks.chosen = none;
  if (!carom_arena_handle_exists (get_setup (self), self->marks.hovered))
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
