#include "core/sim/cursor.h"

#include "core/sim/pattern.h"

static const CaromStep end_of_frame = { CAROM_LINE_END_OF_FRAME, CAROM_NO_ACTOR };

CaromCursor *
carom_cursor_new (CaromSimulation *simulation)
{
  CaromCursor *cursor = g_new0 (CaromCursor, 1);

  cursor->simulation = g_object_ref (simulation);
  cursor->methods = CAROM_SIMULATION_GET_CLASS (simulation);
  cursor->state_size = carom_simulation_get_state_size (simulation);
  cursor->state = g_malloc0 (cursor->state_size);
  cursor->moment = carom_moment_after_frame (0);
  cursor->step = end_of_frame;
  cursor->methods->start (simulation, cursor->state);
  return cursor;
}

void
carom_cursor_free (CaromCursor *cursor)
{
  g_object_unref (cursor->simulation);
  g_free (cursor->state);
  g_free (cursor);
}

void
carom_cursor_assign (CaromCursor *cursor, const CaromCursor *source)
{
  g_return_if_fail (cursor->simulation == source->simulation);

  carom_cursor_restore (cursor, source->moment.frame, source->state, source->n_events,
                        source->frame_events);
  cursor->moment = source->moment;
  cursor->step = source->step;
}

void
carom_cursor_restore (CaromCursor *cursor, guint frame, gconstpointer state, guint64 n_events,
                      CaromEventSet frame_events)
{
  memcpy (cursor->state, state, cursor->state_size);
  cursor->moment = carom_moment_after_frame (frame);
  cursor->step = end_of_frame;
  cursor->n_events = n_events;
  cursor->frame_events = frame_events;
}

void
carom_cursor_run_step (CaromCursor *cursor)
{
  if (carom_moment_is_whole (cursor->moment))
    {
      cursor->moment = (CaromMoment){ cursor->moment.frame + 1, 0 };
      cursor->frame_events = 0;
    }

  cursor->step = cursor->methods->run_step (cursor->simulation, cursor->state);
  if (cursor->step.line == CAROM_LINE_END_OF_FRAME)
    cursor->moment.step = CAROM_WHOLE_FRAME;
  else
    cursor->moment.step++;

  if (cursor->step.event != CAROM_NO_EVENT)
    {
      cursor->n_events++;
      cursor->frame_events |= 1U << cursor->step.event;
    }
}

void
carom_cursor_run_frames (CaromCursor *cursor, guint n_frames, CaromEventSet *frame_events)
{
  g_return_if_fail (carom_moment_is_whole (cursor->moment));
  g_return_if_fail (n_frames >= 1 && n_frames <= CAROM_MAX_FRAMES_AT_ONCE);

  memset (frame_events, 0, n_frames * sizeof *frame_events);
  cursor->n_events +=
      cursor->methods->run_frames (cursor->simulation, cursor->state, n_frames, frame_events);
  cursor->moment.frame += n_frames;
  cursor->frame_events = frame_events[n_frames - 1];
}

void
carom_cursor_run_frame (CaromCursor *cursor)
{
  if (!carom_moment_is_whole (cursor->moment))
    {
      while (!carom_moment_is_whole (cursor->moment))
        carom_cursor_run_step (cursor);
      return;
    }

  CaromEventSet events = 0;

  carom_cursor_run_frames (cursor, 1, &events);
}

gboolean
carom_cursor_read (const CaromCursor *cursor, const CaromStep *step, const CaromField *field,
                   int *value)
{
  switch (field->role)
    {
    case CAROM_FIELD_FRAME:
      *value = (int) cursor->moment.frame;
      return TRUE;
    case CAROM_FIELD_ACTOR:
      *value = (int) (step->actor + 1);
      return step->actor != CAROM_NO_ACTOR;
    case CAROM_FIELD_LINE:
      *value = step->line;
      return step->line != CAROM_NO_LINE;
    case CAROM_FIELD_EVENT:
      *value = (int) step->event;
      return step->event != CAROM_NO_EVENT;
    default:
      if (field->role == CAROM_FIELD_OF_ACTOR && step->actor == CAROM_NO_ACTOR)
        return FALSE;
      return cursor->methods->read_field (cursor->simulation, cursor->state, step->actor,
                                          field->key, value);
    }
}

char *
carom_cursor_describe_field (const CaromCursor *cursor, guint actor, const CaromField *field)
{
  CaromStep step = cursor->step;
  int value = 0;

  step.actor = actor;
  return carom_cursor_read (cursor, &step, field, &value)
             ? carom_field_describe_value (field, value)
             : NULL;
}

char *
carom_cursor_summarize (const CaromCursor *cursor)
{
  g_return_val_if_fail (cursor->step.event != CAROM_NO_EVENT, NULL);

  return cursor->methods->summarize (cursor->simulation, cursor->state);
}
