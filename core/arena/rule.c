#include "core/arena/rule.h"

/* In the tip of a sharp corner, mirrors could pass a ball to and fro for ever. */
#define STALLS_WHEN_WEDGED 8

static void
place_guards (CaromArenaState *state, const CaromArenaSetup *setup)
{
  for (guint i = 0; i < setup->n_guards; i++)
    state->poses[i] = carom_guard_get_pose (setup, &setup->guards[i], state->frame);
}

void
carom_arena_state_start (CaromArenaState *state, const CaromArenaSetup *setup)
{
  state->step.actor = CAROM_NO_ACTOR;
  place_guards (state, setup);
  for (guint i = 0; i < setup->n_balls; i++)
    {
      state->balls[i].position = setup->balls[i].position;
      state->balls[i].heading = setup->balls[i].heading;
      for (guint corner = 0; corner < CAROM_ARENA_TRAIL_CORNERS; corner++)
        state->balls[i].corners[corner] = setup->balls[i].position;
    }
}

static void
bounce (CaromArenaBall *ball, const CaromArenaSetup *setup, const CaromArenaStep *step, guint frame)
{
  const gboolean is_wedged = step->run == 0 && ++ball->n_stalls == STALLS_WHEN_WEDGED;

  ball->heading = carom_wall_mirror (setup->walls[step->wall], step);
  if (is_wedged)
    {
      ball->heading = carom_walls_find_way_out (setup, ball->position, ball->heading);
      ball->n_stalls = 0;
    }

  ball->n_bounces++;
  ball->bounce = (CaromArenaBounce){ frame, *step, ball->heading, is_wedged };
  memmove (ball->corners + 1, ball->corners, sizeof ball->corners - sizeof *ball->corners);
  ball->corners[0] = ball->position;
}

CaromArenaEvent
carom_arena_ball_take_step (CaromArenaBall *ball, const CaromArenaSetup *setup,
                            const CaromArenaStep *step, guint frame)
{
  ball->position = carom_point_go (step->from, step->heading, step->run);
  if (step->run > 0)
    ball->n_stalls = 0;
  if (step->wall != CAROM_NO_WALL)
    {
      bounce (ball, setup, step, frame);
      return CAROM_ARENA_EVENT_BOUNCE;
    }
  if (carom_arena_has_on_screen (ball->position))
    return CAROM_ARENA_EVENT_NONE;

  ball->has_escaped = TRUE;
  ball->watchers = 0;
  return CAROM_ARENA_EVENT_ESCAPED;
}

/* The turn of the first ball from @actor on that is still in play. */
static CaromStep
begin_turn (CaromArenaState *state, const CaromArenaSetup *setup, guint actor)
{
  while (actor < setup->n_balls && state->balls[actor].has_escaped)
    actor++;
  if (actor == setup->n_balls)
    return (CaromStep){ CAROM_ARENA_LINE_END, CAROM_NO_ACTOR };

  state->trial = carom_walls_try_step (setup, state->balls[actor].position,
                                       state->balls[actor].heading, setup->speed);
  return (CaromStep){ CAROM_ARENA_LINE_STEP, actor };
}

static CaromStep
move (CaromArenaState *state, const CaromArenaSetup *setup, guint actor)
{
  const CaromArenaEvent event =
      carom_arena_ball_take_step (&state->balls[actor], setup, &state->trial, state->frame);

  return (CaromStep){ event == CAROM_ARENA_EVENT_BOUNCE ? CAROM_ARENA_LINE_BOUNCE
                                                        : CAROM_ARENA_LINE_MOVE,
                      actor, event, .ends_move = TRUE };
}

/* Reveals one test of the look, and acts on the last. */
static CaromStep
make_test (CaromArenaState *state, guint actor, int line)
{
  CaromArenaBall *ball = &state->balls[actor];
  const guint bit = 1U << state->guard;
  const gboolean is_seen = state->look == CAROM_LOOK_SEEN;

  if (line != carom_look_get_last_line (state->look) || is_seen == ((ball->watchers & bit) != 0))
    return (CaromStep){ line, actor };

  ball->watchers ^= bit;
  state->n_sightings += is_seen;
  return (CaromStep){ line, actor, is_seen ? CAROM_ARENA_EVENT_SEEN : CAROM_ARENA_EVENT_LOST };
}

static CaromStep
begin_look (CaromArenaState *state, const CaromArenaSetup *setup, guint actor, guint guard)
{
  if (guard == setup->n_guards || state->balls[actor].has_escaped)
    return begin_turn (state, setup, actor + 1);

  state->guard = guard;
  state->look = carom_guard_look (setup, &setup->guards[guard], &state->poses[guard],
                                  state->balls[actor].position);
  return make_test (state, actor, CAROM_ARENA_LINE_RANGE);
}

static CaromStep
run_next_line (CaromArenaState *state, const CaromArenaSetup *setup)
{
  const guint actor = state->step.actor;

  switch (state->step.line)
    {
    case CAROM_ARENA_LINE_END:
      state->frame++;
      place_guards (state, setup);
      return setup->n_guards > 0 ? (CaromStep){ CAROM_ARENA_LINE_GUARDS, CAROM_NO_ACTOR }
                                 : begin_turn (state, setup, 0);
    case CAROM_ARENA_LINE_GUARDS:
      return begin_turn (state, setup, 0);
    case CAROM_ARENA_LINE_STEP:
      return (CaromStep){ CAROM_ARENA_LINE_CROSS, actor };
    case CAROM_ARENA_LINE_CROSS:
      return move (state, setup, actor);
    case CAROM_ARENA_LINE_BOUNCE:
    case CAROM_ARENA_LINE_MOVE:
      return begin_look (state, setup, actor, 0);
    default:
      return state->step.line < carom_look_get_last_line (state->look)
                 ? make_test (state, actor, state->step.line + 1)
                 : begin_look (state, setup, actor, state->guard + 1);
    }
}

CaromStep
carom_arena_state_run_step (CaromArenaState *state, const CaromArenaSetup *setup)
{
  state->step = run_next_line (state, setup);
  return state->step;
}
