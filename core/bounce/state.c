#include "core/bounce/state.h"

#include "core/bounce/rule-private.h"

static void
place (CaromBall *ball, int x, int y)
{
  ball->x = (gint16) x;
  ball->y = (gint16) y;
}

static void
add_corner (CaromBall *ball)
{
  memmove (&ball->corners[1], &ball->corners[0], sizeof ball->corners - sizeof ball->corners[0]);
  ball->corners[0] = (CaromCorner){ ball->x, ball->y };
  ball->n_corners = MIN (ball->n_corners + 1, CAROM_TRAIL_CORNERS);
}

void
carom_ball_jump (CaromBall *ball, CaromCorner from, CaromCorner to)
{
  const CaromPixel leg = { from.x - ball->corners[0].x, from.y - ball->corners[0].y };
  const CaromPixel jump = { to.x - from.x, to.y - from.y };

  place (ball, from.x, from.y);
  if (leg.x * jump.y != leg.y * jump.x || leg.x * jump.x + leg.y * jump.y < 0)
    add_corner (ball);
  place (ball, to.x, to.y);
}

static inline void
apply_event (CaromBounceState *state, CaromBall *ball, CaromMove move, CaromDirection column,
             guint frame)
{
  ball->direction = move.to;
  ball->incident = move;
  ball->incident_frame = frame;
  if (move.looked_up && column != CAROM_DIRECTION_NONE)
    state->uses.counts[move.mask][column - 1]++;
  if (move.event == CAROM_BOUNCE_EVENT_BOUNCE)
    add_corner (ball);
}

void
carom_bounce_state_apply_event (CaromBounceState *state, CaromBall *ball, CaromMove move,
                                CaromDirection column)
{
  apply_event (state, ball, move, column, state->frame);
}

void
carom_bounce_state_start (CaromBounceState *state, const CaromBounceSetup *setup)
{
  for (guint i = 0; i < setup->starts->len; i++)
    {
      const CaromStart *start = &g_array_index (setup->starts, CaromStart, i);
      CaromBall *ball = &state->balls[i];

      place (ball, start->x, start->y);
      ball->direction = carom_direction_fit (start->direction, setup->ways);
      add_corner (ball);
    }
}

/* Balls do not meet, so each can run through all the frames before the next begins. */
static guint64
run_ball (CaromBounceState *state, const CaromBounceSetup *setup, CaromBall *ball, guint n_frames,
          CaromEventSet *frame_events)
{
  const CaromTable *table = carom_bounce_setup_get_table (setup);
  const int moves_per_frame = carom_bounce_setup_get_moves_per_frame (setup);
  const int distance = carom_bounce_setup_get_move_distance (setup);
  const int n_moves = (int) n_frames * moves_per_frame;
  guint64 n_events = 0;

  for (int done = 0; done < n_moves && ball->direction != CAROM_DIRECTION_NONE; done++)
    {
      const CaromPixel step = carom_direction_steps[ball->direction];
      const int n_quiet =
          carom_rule_measure_clearance (setup->maze, setup->ways, ball->x, ball->y, ball->direction,
                                        (n_moves - done) * distance) /
          distance;

      place (ball, ball->x + step.x * distance * n_quiet, ball->y + step.y * distance * n_quiet);
      done += n_quiet;
      if (done == n_moves)
        break;

      const CaromMove move =
          carom_rule_move (setup->maze, table, ball->x, ball->y, ball->direction, distance);

      place (ball, move.x, move.y);
      if (move.event != CAROM_BOUNCE_EVENT_NONE)
        {
          const guint frame = done / moves_per_frame;

          apply_event (state, ball, move, move.from, state->frame + 1 + frame);
          frame_events[frame] |= 1U << move.event;
          n_events++;
        }
    }
  return n_events;
}

guint64
carom_bounce_state_run_frames (CaromBounceState *state, const CaromBounceSetup *setup,
                               guint n_frames, CaromEventSet *frame_events)
{
  guint64 n_events = 0;

  for (guint ball = 0; ball < setup->starts->len; ball++)
    n_events += run_ball (state, setup, &state->balls[ball], n_frames, frame_events);
  state->frame += n_frames;
  return n_events;
}

CaromBounceLine
carom_move_get_last_line (const CaromMove *move, CaromWays ways)
{
  if (move->event == CAROM_BOUNCE_EVENT_ESCAPED)
    return CAROM_BOUNCE_LINE_MOVE;
  if (move->looked_up)
    return CAROM_BOUNCE_LINE_TURN;
  return ways == CAROM_EIGHT_WAYS ? CAROM_BOUNCE_LINE_DETECT : CAROM_BOUNCE_LINE_P4;
}

gboolean
carom_bounce_state_find_mover (CaromBounceState *state, const CaromBounceSetup *setup)
{
  CaromProgress *progress = &state->progress;

  for (; progress->ball < setup->starts->len; progress->ball++, progress->n_moves = 0)
    if (state->balls[progress->ball].direction != CAROM_DIRECTION_NONE &&
        progress->n_moves < carom_bounce_setup_get_moves_per_frame (setup))
      {
        progress->line = CAROM_BOUNCE_LINE_MOVE;
        progress->n_moves++;
        return TRUE;
      }

  *progress = (CaromProgress){ .line = CAROM_BOUNCE_LINE_END };
  return FALSE;
}

/* The rule decides the whole move at once; the later sub-steps only reveal its record. */
static void
begin_next_move (CaromBounceState *state, const CaromBounceSetup *setup)
{
  if (!carom_bounce_state_find_mover (state, setup))
    return;

  CaromProgress *progress = &state->progress;
  CaromBall *ball = &state->balls[progress->ball];

  progress->move =
      carom_rule_move (setup->maze, carom_bounce_setup_get_table (setup), ball->x, ball->y,
                       ball->direction, carom_bounce_setup_get_move_distance (setup));
  place (ball, progress->move.x, progress->move.y);
}

CaromStep
carom_bounce_state_run_step (CaromBounceState *state, const CaromBounceSetup *setup)
{
  CaromProgress *progress = &state->progress;
  const gboolean starts_frame = progress->line == CAROM_BOUNCE_LINE_END;

  if (starts_frame)
    state->frame++;

  if (starts_frame || progress->line == carom_move_get_last_line (&progress->move, setup->ways))
    begin_next_move (state, setup);
  else if (progress->line == CAROM_BOUNCE_LINE_MOVE && setup->ways == CAROM_FOUR_WAYS)
    progress->line = CAROM_BOUNCE_LINE_P1;
  else
    progress->line++;

  if (progress->line == CAROM_BOUNCE_LINE_END)
    return (CaromStep){ .line = CAROM_LINE_END_OF_FRAME, .actor = CAROM_NO_ACTOR };

  CaromStep step = { .line = (int) progress->line, .actor = progress->ball };
  step.ends_move = progress->line == carom_move_get_last_line (&progress->move, setup->ways);
  if (step.ends_move && progress->move.event != CAROM_BOUNCE_EVENT_NONE)
    {
      step.event = progress->move.event;
      carom_bounce_state_apply_event (state, &state->balls[progress->ball], progress->move,
                                      progress->move.from);
    }
  return step;
}

gboolean
carom_bounce_state_is_moving (const CaromBounceState *state, guint ball)
{
  return state->progress.line != CAROM_BOUNCE_LINE_END && state->progress.ball == ball;
}
