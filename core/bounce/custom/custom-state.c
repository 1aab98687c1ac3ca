#include "core/bounce/custom/custom-state.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/bounce/custom/custom-vocabulary.h"

#include <glib/gi18n-lib.h>

/* A program may send its ball anywhere, and it is kept as far out as the built-in rule can go. */
static gint16
keep_near (gint64 position, int side)
{
  return (gint16) CLAMP (position, -CAROM_MAX_SPEED, side - 1 + CAROM_MAX_SPEED);
}

static void
place (CaromBall *ball, const CaromMaze *maze, gint64 x, gint64 y)
{
  ball->x = keep_near (x, carom_maze_get_width (maze));
  ball->y = keep_near (y, carom_maze_get_height (maze));
}

/* Decides the next move of the frame, and returns FALSE if there is none. */
static gboolean
begin_next_move (CaromBounceState *state, const CaromBounceSetup *setup)
{
  CaromProgress *progress = &state->progress;

  if (!carom_bounce_state_find_mover (state, setup))
    return FALSE;

  CaromBall *ball = &state->balls[progress->ball];
  CaromCustomMove made = { { ball->x, ball->y, .from = ball->direction,
                             .event = CAROM_BOUNCE_EVENT_ERROR } };

  ball->origin = (CaromOrigin){ ball->x, ball->y, ball->direction,
                                .is_refused = progress->cost > CAROM_MAX_FRAME_INSTRUCTIONS };
  if (!ball->origin.is_refused)
    made = carom_custom_rule_move (setup, carom_origin_get_start (ball->origin));
  ball->origin.column = made.column;
  progress->move = made.move;
  progress->cost += made.cost;
  return TRUE;
}

static CaromBounceEvent
end_move (CaromBounceState *state, const CaromBounceSetup *setup)
{
  const CaromMove move = state->progress.move;
  CaromBall *ball = &state->balls[state->progress.ball];

  place (ball, setup->maze, move.x, move.y);
  carom_ball_jump (ball, (CaromCorner){ ball->origin.x, ball->origin.y },
                   (CaromCorner){ ball->x, ball->y });
  if (move.event != CAROM_BOUNCE_EVENT_NONE)
    {
      ball->incident_origin = ball->origin;
      carom_bounce_state_apply_event (state, ball, move, ball->origin.column);
    }
  return move.event;
}

/* Frame by frame, since the balls share each frame's limit on instructions. */
guint64
carom_custom_state_run_frames (CaromBounceState *state, const CaromBounceSetup *setup,
                               guint n_frames, CaromEventSet *frame_events)
{
  guint64 n_events = 0;

  for (guint frame = 0; frame < n_frames; frame++)
    for (state->frame++; begin_next_move (state, setup);)
      {
        const CaromBounceEvent event = end_move (state, setup);

        if (event != CAROM_BOUNCE_EVENT_NONE)
          {
            frame_events[frame] |= 1U << event;
            n_events++;
          }
      }
  return n_events;
}

/* --- Step by step --- */

CaromRecord *
carom_origin_dup_record (CaromOrigin origin, const CaromBounceSetup *setup)
{
  if (!origin.is_refused)
    return carom_custom_rule_record (setup, carom_origin_get_start (origin));

  CaromRecord *record = carom_record_new (carom_custom_rule_get_program (setup->rule));
  g_autofree char *limit = carom_text_from_count (CAROM_MAX_FRAME_INSTRUCTIONS);

  carom_record_fail (
      record, 1,
      g_strdup_printf (_ ("Together, the balls are over the limit of %s instructions in a frame."),
                       limit));
  return record;
}

CaromRecord *
carom_custom_state_dup_record (const CaromBounceState *state, const CaromBounceSetup *setup)
{
  return carom_origin_dup_record (state->balls[state->progress.ball].origin, setup);
}

gboolean
carom_custom_state_ends_move (const CaromBounceState *state)
{
  return state->progress.n_steps_run == state->progress.n_steps;
}

gboolean
carom_custom_state_find_cell (const CaromBounceState *state, const CaromBounceSetup *setup,
                              CaromCell *cell)
{
  const CaromProgress *progress = &state->progress;

  if (carom_custom_state_ends_move (state))
    {
      *cell = (CaromCell){ progress->move.mask, state->balls[progress->ball].origin.column };
      return progress->move.looked_up;
    }

  g_autoptr (CaromRecord) record = carom_custom_state_dup_record (state, setup);
  const CaromRemark *remark =
      carom_record_find (record, progress->n_steps_run, CAROM_REMARK_CALL, CAROM_CALL_TABLE);

  if (remark != NULL)
    *cell = carom_remark_get_cell (remark);
  return remark != NULL;
}

/* Only in the last of @n_steps, since searching them all at each step would make a loop crawl. */
static gint64
read_coordinate (const CaromRecord *record, guint n_steps, const char *name, gint64 value)
{
  for (guint i = carom_record_count_remarks (record, n_steps - 1);
       i < carom_record_count_remarks (record, n_steps); i++)
    {
      const CaromRemark *remark = &g_array_index (record->remarks, CaromRemark, i);

      if (remark->kind == CAROM_REMARK_GLOBAL && remark->is_whole &&
          g_str_equal (remark->name, name))
        value = remark->whole;
    }
  return value;
}

/* The ball goes wherever the program's x and y are. */
static CaromStep
reveal_step (CaromBounceState *state, const CaromBounceSetup *setup)
{
  g_autoptr (CaromRecord) record = carom_custom_state_dup_record (state, setup);
  CaromBall *ball = &state->balls[state->progress.ball];
  const guint n_steps = ++state->progress.n_steps_run;
  CaromStep step = { carom_record_get_line (record, n_steps), state->progress.ball,
                     .ends_move = carom_custom_state_ends_move (state) };

  if (step.ends_move)
    step.event = end_move (state, setup);
  else
    place (ball, setup->maze, read_coordinate (record, n_steps, "x", ball->x),
           read_coordinate (record, n_steps, "y", ball->y));
  return step;
}

CaromStep
carom_custom_state_run_step (CaromBounceState *state, const CaromBounceSetup *setup)
{
  CaromProgress *progress = &state->progress;

  if (!carom_custom_state_ends_move (state))
    return reveal_step (state, setup);

  if (progress->line == CAROM_BOUNCE_LINE_END)
    state->frame++;
  if (!begin_next_move (state, setup))
    return (CaromStep){ .line = CAROM_LINE_END_OF_FRAME, .actor = CAROM_NO_ACTOR };

  g_autoptr (CaromRecord) record = carom_custom_state_dup_record (state, setup);

  progress->n_steps = record->steps->len;
  progress->n_steps_run = 0;
  return (CaromStep){ .line = CAROM_CUSTOM_LINE_BEGIN, .actor = progress->ball };
}
