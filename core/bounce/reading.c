#include "core/bounce/reading.h"

#include "core/bounce/custom/custom-reading.h"
#include "core/bounce/rule-private.h"

static CaromReading
read_move (const CaromBounceSetup *setup, guint ball, guint frame, const CaromMove *move,
           CaromBounceLine line)
{
  const gboolean is_inside = carom_maze_contains (setup->maze, move->x, move->y);
  const gboolean is_probing =
      line >= CAROM_BOUNCE_LINE_P1 || (line == CAROM_BOUNCE_LINE_DETECT && move->looked_up);
  CaromReading reading = {
    .ball = ball,
    .frame = frame,
    .ways = setup->ways,
    .move = *move,
    .line = line,
    .is_preview = is_inside && !is_probing,
    .has_cell = line >= CAROM_BOUNCE_LINE_LOOK_UP,
    .column = move->from,
  };

  if (line == carom_move_get_last_line (move, setup->ways))
    reading.event = move->event;

  if (reading.is_preview)
    {
      reading.n_probes = CAROM_N_PROBES;
      reading.mask = carom_rule_probe (setup->maze, move->x, move->y);
    }
  else if (is_probing)
    {
      reading.n_probes = MIN (line - CAROM_BOUNCE_LINE_DETECT, CAROM_N_PROBES);
      reading.mask = move->mask & ((1U << reading.n_probes) - 1);
    }
  return reading;
}

static CaromMove
uneventful_move (const CaromBall *ball)
{
  return (CaromMove){ .x = ball->x, .y = ball->y, .from = ball->direction, .to = ball->direction };
}

CaromReading
carom_reading_new_for_incident (const CaromBounceState *state, const CaromBounceSetup *setup,
                                guint ball)
{
  const CaromMove *move = &state->balls[ball].incident;

  if (setup->rule != NULL)
    return carom_custom_reading_new_for_incident (state, setup, ball);
  return read_move (setup, ball, state->balls[ball].incident_frame, move,
                    carom_move_get_last_line (move, setup->ways));
}

CaromReading
carom_reading_new_preview (const CaromBounceState *state, const CaromBounceSetup *setup, guint ball)
{
  const CaromMove move = uneventful_move (&state->balls[ball]);

  if (setup->rule != NULL)
    return carom_custom_reading_new (state, setup, ball);
  return read_move (setup, ball, state->frame, &move, CAROM_BOUNCE_LINE_END);
}

CaromReading
carom_reading_new (const CaromBounceState *state, const CaromBounceSetup *setup, guint ball)
{
  const CaromProgress *progress = &state->progress;
  const CaromBall *self = &state->balls[ball];

  if (setup->rule != NULL)
    return carom_custom_reading_new (state, setup, ball);
  if (carom_bounce_state_is_moving (state, ball))
    return read_move (setup, ball, state->frame, &progress->move, progress->line);

  const gboolean is_waiting = progress->line != CAROM_BOUNCE_LINE_END && ball > progress->ball;
  const guint last_moved = is_waiting ? state->frame - 1 : state->frame;
  if (last_moved == 0)
    return carom_reading_new_preview (state, setup, ball);
  if (self->incident_frame == last_moved || self->direction == CAROM_DIRECTION_NONE)
    return carom_reading_new_for_incident (state, setup, ball);

  const CaromMove move = uneventful_move (self);
  return read_move (setup, ball, last_moved, &move, carom_move_get_last_line (&move, setup->ways));
}
