#include "ui/arena/arena-editor-private.h"

/* On the surface. */
#define REACH 11
#define CLICK_SLACK 3

static const CaromGuard new_guard = { .width = 60, .range = 64, .turn = 1 };

static CaromFixed
from_surface (CaromArenaEditor *self, double length)
{
  return (CaromFixed) (length / carom_canvas_get_viewport (self->canvas)->scale * CAROM_FIXED_ONE);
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

static gboolean
apply (CaromArenaEditor *self, const CaromArenaSetup *setup, GError **error)
{
  if (carom_arena_setup_equal (setup, carom_arena_editor_get_setup (self)))
    return TRUE;

  self->is_editing = TRUE;
  const gboolean is_valid =
      carom_scene_set_arena (carom_arena_editor_get_scene (self), setup, error);
  self->is_editing = FALSE;

  if (is_valid && self->drag->has_edit)
    carom_scene_join_last_edits (carom_arena_editor_get_scene (self));
  self->drag->has_edit |= is_valid;
  return is_valid;
}

void
carom_arena_editor_choose (CaromArenaEditor *self, CaromArenaHandle handle)
{
  self->marks.chosen = carom_arena_handle_get_body (handle);
  if (self->marks.chosen.grip == CAROM_ARENA_GRIP_BALL)
    carom_debugger_select (carom_arena_editor_get_debugger (self), handle.index);
  carom_arena_editor_announce (self);
}

static void
rewind_for_drag (CaromArenaEditor *self)
{
  self->drag->resumes_play =
      carom_debugger_get_activity (carom_arena_editor_get_debugger (self)) == CAROM_PLAYING;
  carom_debugger_restart (carom_arena_editor_get_debugger (self));
}

static CaromArenaHandle
pick_ball_in_flight (CaromArenaEditor *self, CaromLatticePoint point)
{
  const CaromArenaState *state =
      carom_debugger_get_cursor (carom_arena_editor_get_debugger (self))->state;
  CaromArenaHandle best = { CAROM_ARENA_GRIP_NONE };
  double least = from_surface (self, REACH);

  for (guint i = 0; i < carom_arena_editor_get_setup (self)->n_balls; i++)
    {
      const double distance =
          hypot (state->balls[i].position.x - point.x, state->balls[i].position.y - point.y);

      if (distance < least)
        {
          best = (CaromArenaHandle){ CAROM_ARENA_GRIP_BALL, i };
          least = distance;
        }
    }
  return best;
}

CaromArenaHandle
carom_arena_editor_pick (CaromArenaEditor *self, CaromLatticePoint point)
{
  const CaromArenaHandle ball = pick_ball_in_flight (self, point);

  if (ball.grip != CAROM_ARENA_GRIP_NONE || self->tool == CAROM_ARENA_TOOL_NONE)
    return ball;
  return carom_arena_handle_pick (carom_arena_editor_get_setup (self),
                                  carom_arena_editor_get_frame (self), point,
                                  from_surface (self, REACH));
}

static gboolean
take_hold (CaromArenaEditor *self, CaromArenaDrag *drag, CaromArenaHandle handle)
{
  carom_arena_editor_choose (self, handle);
  if (handle.grip == CAROM_ARENA_GRIP_NONE || self->tool == CAROM_ARENA_TOOL_NONE)
    return FALSE;

  drag->handle = handle;
  drag->rewinds = carom_arena_editor_get_frame (self) > 0 &&
                  carom_arena_handle_equal (handle, pick_ball_in_flight (self, drag->press));
  if (!drag->rewinds)
    drag->grip =
        carom_arena_handle_locate (&drag->setup, carom_arena_editor_get_frame (self), handle);
  return TRUE;
}

/* The press places a ball or a guard, and the drag aims it. */
static gboolean
place (CaromArenaEditor *self, CaromArenaDrag *drag, GError **error)
{
  CaromArenaSetup *setup = &drag->setup;
  CaromGuard guard = new_guard;

  guard.position = carom_arena_snap (setup, drag->press, 0);
  if (self->tool == CAROM_ARENA_TOOL_GUARD)
    {
      drag->handle = (CaromArenaHandle){ CAROM_ARENA_GRIP_GUARD_AIM, setup->n_guards };
      return carom_arena_setup_add_guard (setup, guard, error) && apply (self, setup, error);
    }

  drag->handle = (CaromArenaHandle){ CAROM_ARENA_GRIP_BALL_AIM, setup->n_balls };
  if (!carom_arena_setup_add_ball (setup, (CaromLaunch){ guard.position }, error) ||
      !apply (self, setup, error))
    return FALSE;
  rewind_for_drag (self);
  return TRUE;
}

void
carom_arena_drag_end (CaromArenaEditor *self)
{
  g_autofree CaromArenaDrag *drag = g_steal_pointer (&self->drag);

  if (drag != NULL && drag->resumes_play)
    carom_debugger_play (carom_arena_editor_get_debugger (self));
  carom_arena_editor_announce (self);
}

gboolean
carom_arena_drag_begin (CaromArenaEditor *self, CaromLatticePoint point, CaromArenaHandle handle)
{
  g_autoptr (GError) error = NULL;
  CaromArenaDrag *drag = self->drag = g_new0 (CaromArenaDrag, 1);

  drag->setup = *carom_arena_editor_get_setup (self);
  drag->press = drag->grip = point;
  if (self->tool <= CAROM_ARENA_TOOL_MOVE)
    {
      if (take_hold (self, drag, handle))
        return TRUE;
    }
  else if (self->tool == CAROM_ARENA_TOOL_WALL || place (self, drag, &error))
    {
      carom_arena_editor_choose (self, drag->handle);
      return TRUE;
    }

  carom_arena_drag_end (self);
  if (error != NULL)
    carom_debugger_notify (carom_arena_editor_get_debugger (self), error->message);
  return FALSE;
}

/* A move that would put a ball on a wall fails, and leaves things where they last were. */
gboolean
carom_arena_drag_to (CaromArenaEditor *self, CaromLatticePoint point, GError **error)
{
  CaromArenaDrag *drag = self->drag;
  const CaromLatticePoint shift = { point.x - drag->press.x, point.y - drag->press.y };
  const CaromFixed reach = drag->is_by_key ? CAROM_FIXED_ONE / 2 : from_surface (self, REACH);
  CaromArenaSetup setup = drag->setup;

  if (!drag->has_moved &&
      hypot (shift.x, shift.y) <= (drag->is_by_key ? 0 : from_surface (self, CLICK_SLACK)))
    return TRUE;
  if (!drag->has_moved && drag->rewinds)
    rewind_for_drag (self);
  drag->has_moved = TRUE;

  if (drag->handle.grip != CAROM_ARENA_GRIP_NONE)
    {
      carom_arena_handle_drag (
          &setup, carom_arena_editor_get_frame (self), drag->handle,
          (CaromLatticePoint){ drag->grip.x + shift.x, drag->grip.y + shift.y }, reach);
      return apply (self, &setup, error);
    }

  const CaromArenaWall wall = { carom_arena_snap (&setup, drag->press, reach),
                                carom_arena_snap (&setup, point, reach) };

  if (!carom_arena_setup_add_wall (&setup, wall, error) || !apply (self, &setup, error))
    return FALSE;
  carom_arena_editor_choose (self, (CaromArenaHandle){ CAROM_ARENA_GRIP_WALL, setup.n_walls - 1 });
  return TRUE;
}

void
carom_arena_drag_finish (CaromArenaEditor *self, CaromLatticePoint point)
{
  g_autoptr (GError) error = NULL;

  if (!carom_arena_drag_to (self, point, &error))
    carom_debugger_notify (carom_arena_editor_get_debugger (self), error->message);
  carom_arena_drag_end (self);
}
