#include "core/base/limits.h"
#include "core/debug/debugger-private.h"

static CaromTape *
get_tape (CaromDebugger *self)
{
  return carom_simulation_get_tape (carom_scene_get_simulation (self->scene));
}

/* By the place, since the cursor lags behind it during a seek. */
static guint
get_frame (CaromDebugger *self)
{
  return carom_scene_get_place (self->scene).moment.frame;
}

gboolean
carom_debugger_takes_buttons (CaromDebugger *self)
{
  return get_tape (self) != NULL;
}

guint
carom_debugger_get_recording_length (CaromDebugger *self)
{
  return carom_debugger_takes_buttons (self) ? carom_tape_get_length (get_tape (self)) : 0;
}

gboolean
carom_debugger_is_replaying (CaromDebugger *self)
{
  return get_frame (self) < carom_debugger_get_recording_length (self);
}

void
carom_debugger_hold_buttons (CaromDebugger *self, CaromButtons held)
{
  if (!carom_debugger_takes_buttons (self))
    return;

  const CaromButtons pressed = held & ~self->held_buttons;

  self->held_buttons = held;
  if (pressed != 0 && carom_debugger_means_to_play (self))
    carom_debugger_take_over (self);
  if (!carom_debugger_is_replaying (self))
    self->tapped_buttons |= pressed;
}

CaromButtons
carom_debugger_get_held_buttons (CaromDebugger *self)
{
  return self->held_buttons;
}

void
carom_debugger_take_over (CaromDebugger *self)
{
  if (!carom_debugger_is_replaying (self))
    return;

  CaromSimulation *old = carom_scene_get_simulation (self->scene);
  g_autoptr (CaromSimulation) simulation = CAROM_SIMULATION_GET_CLASS (old)->copy_with_tape (
      old, carom_tape_copy_until (get_tape (self), get_frame (self)));

  carom_scene_set_simulation (self->scene, simulation);
}

static void
forget_after (CaromRun *run, guint frame)
{
  carom_timeline_forget_after (run->timeline, frame);
  carom_timeline_recall (run->timeline, run->cursor, frame);
  carom_timeline_recall (run->timeline, run->scratch, frame);
  carom_chart_forget_after (run->chart, frame);
  carom_event_log_forget_after (run->event_log, frame);
}

void
carom_debugger_record (CaromDebugger *self, guint frame)
{
  const CaromButtons buttons = self->held_buttons | self->tapped_buttons;

  self->tapped_buttons = 0;
  if (!carom_debugger_takes_buttons (self) || frame <= carom_debugger_get_recording_length (self) ||
      frame > CAROM_MAX_FRAME)
    return;

  /* Whatever has been worked out past the recording took it that no button was held. */
  const gboolean loses_future =
      buttons != 0 && carom_timeline_get_horizon (self->run.timeline) >= frame;

  if (buttons != 0)
    forget_after (&self->run, frame - 1);
  carom_scene_record (self->scene, frame, buttons);
  if (loses_future)
    carom_debugger_emit (self, CAROM_CHANGE_HISTORY);
}
