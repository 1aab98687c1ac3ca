/* An arena's flat state, and the sub-steps that change it. docs/game-rules.md has the rules. */

#pragma once

#include "core/arena/guards.h"
#include "core/sim/simulation.h"

#define CAROM_ARENA_TRAIL_CORNERS 3

/* A trace has room for one event of a ball in a frame, and gives the first of these. */
typedef enum
{
  CAROM_ARENA_EVENT_NONE = CAROM_NO_EVENT,
  CAROM_ARENA_EVENT_BOUNCE,
  CAROM_ARENA_EVENT_ESCAPED,
  CAROM_ARENA_EVENT_SEEN, /* By a guard that did not see it in the last frame. */
  CAROM_ARENA_EVENT_LOST,
  CAROM_N_ARENA_EVENTS,
} CaromArenaEvent;

typedef enum
{
  CAROM_ARENA_LINE_END = CAROM_LINE_END_OF_FRAME,
  CAROM_ARENA_LINE_GUARDS, /* It has no actor, and is left out if there are no guards. */
  CAROM_ARENA_LINE_STEP,
  CAROM_ARENA_LINE_CROSS,
  CAROM_ARENA_LINE_BOUNCE,
  CAROM_ARENA_LINE_MOVE,
  CAROM_ARENA_LINE_RANGE, /* These three are for each guard, until one of them fails. */
  CAROM_ARENA_LINE_CONE,
  CAROM_ARENA_LINE_SIGHT,
} CaromArenaLine;

typedef struct
{
  guint frame; /* 0 if there has been none. */
  CaromArenaStep step;
  int heading; /* Afterwards. */
  gboolean was_wedged;
} CaromArenaBounce;

typedef struct
{
  CaromLatticePoint position;
  int heading;
  gboolean has_escaped;
  guint watchers; /* A bit for each guard that sees it. */
  guint n_bounces;
  guint n_stalls;                                       /* Bounces since it last moved. */
  CaromArenaBounce bounce;                              /* Its last. */
  CaromLatticePoint corners[CAROM_ARENA_TRAIL_CORNERS]; /* Where it turned, the latest first. */
} CaromArenaBall;

typedef struct
{
  guint frame;
  CaromStep step;       /* The last sub-step. */
  CaromArenaStep trial; /* The step of the ball whose turn it is. */
  guint guard;          /* The one that is looking at that ball, */
  CaromLook look;       /* and what it finds, which the sub-steps reveal a test at a time. */
  guint n_sightings;
  CaromPose poses[CAROM_ARENA_MAX_GUARDS];
  CaromArenaBall balls[];
} CaromArenaState;

static inline gboolean
carom_arena_line_is_look (int line)
{
  return line >= CAROM_ARENA_LINE_RANGE;
}

/* The line that makes the test at which @look ends. */
static inline int
carom_look_get_last_line (CaromLook look)
{
  return CAROM_ARENA_LINE_RANGE + (int) MIN (look, CAROM_LOOK_BLOCKED);
}

void carom_arena_state_start (CaromArenaState *state, const CaromArenaSetup *setup);
CaromStep carom_arena_state_run_step (CaromArenaState *state, const CaromArenaSetup *setup);

/* Takes a step that was tried in @frame, and returns the event. */
CaromArenaEvent carom_arena_ball_take_step (CaromArenaBall *ball, const CaromArenaSetup *setup,
                                            const CaromArenaStep *step, guint frame);
