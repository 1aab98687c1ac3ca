/* The flat state of a bounce simulation, and how it runs. */

#pragma once

#include "core/bounce/bounce.h"
#include "core/bounce/rule.h"

#define CAROM_TRAIL_CORNERS 8

/* The sub-steps of a move, in order. */
typedef enum
{
  CAROM_BOUNCE_LINE_END = CAROM_LINE_END_OF_FRAME,
  CAROM_BOUNCE_LINE_MOVE,
  CAROM_BOUNCE_LINE_DETECT,
  CAROM_BOUNCE_LINE_P1,
  CAROM_BOUNCE_LINE_P2,
  CAROM_BOUNCE_LINE_P3,
  CAROM_BOUNCE_LINE_P4,
  CAROM_BOUNCE_LINE_LOOK_UP,
  CAROM_BOUNCE_LINE_TURN,
} CaromBounceLine;

typedef struct
{
  gint16 x, y;
} CaromCorner;

/* Where a move by a custom rule began. That is enough to run the program again, and see its steps.
 */
typedef struct
{
  gint16 x, y;
  guint8 direction;
  guint8 column;      /* Of the last cell that it read. */
  guint16 is_refused; /* The frame was over its limit, so the program did not run. */
} CaromOrigin;

static inline CaromStart
carom_origin_get_start (CaromOrigin origin)
{
  return (CaromStart){ origin.x, origin.y, origin.direction };
}

typedef struct
{
  gint16 x, y;
  guint16 direction; /* None once it has stopped. */
  guint16 n_corners;
  /* Kept in the state so that painting a trail or a fault needs no replay. */
  CaromCorner corners[CAROM_TRAIL_CORNERS]; /* Where it last turned or started, newest first. */
  CaromMove incident;                       /* Its latest move that had an event. */
  guint incident_frame;
  CaromOrigin origin,
      incident_origin; /* Of its latest move and of that one, under a custom rule. */
} CaromBall;

/* Where the sub-steps have got to. All zero between frames. */
typedef struct
{
  CaromBounceLine line; /* The last one run. */
  guint ball;
  int n_moves; /* Begun by this ball in this frame. */
  CaromMove move;

  /* Under a custom rule, the line stays at the move, and these count the steps of its record. */
  guint n_steps, n_steps_run;
  guint cost; /* Of the frame so far. */
} CaromProgress;

/* How often each cell has been looked up, by mask and by direction less one. */
typedef struct
{
  guint64 counts[CAROM_N_MASKS][CAROM_N_DIRECTIONS];
} CaromCellUses;

typedef struct
{
  guint frame; /* The latest one begun. */
  CaromProgress progress;
  CaromCellUses uses;
  CaromBall balls[];
} CaromBounceState;

void carom_bounce_state_start (CaromBounceState *state, const CaromBounceSetup *setup);
guint64 carom_bounce_state_run_frames (CaromBounceState *state, const CaromBounceSetup *setup,
                                       guint n_frames, CaromEventSet *frame_events);
CaromStep carom_bounce_state_run_step (CaromBounceState *state, const CaromBounceSetup *setup);

/* Moves the progress on to the frame's next move. If there is none, it ends the frame. */
gboolean carom_bounce_state_find_mover (CaromBounceState *state, const CaromBounceSetup *setup);
/* For a move that need not follow the ball's heading. Its trail gains a corner if the path bends.
 */
void carom_ball_jump (CaromBall *ball, CaromCorner from, CaromCorner to);
/* For a move of this frame that had an event, and may have read a cell in @column. */
void carom_bounce_state_apply_event (CaromBounceState *state, CaromBall *ball, CaromMove move,
                                     CaromDirection column);

/* Whether the last sub-step was this ball's. */
gboolean carom_bounce_state_is_moving (const CaromBounceState *state, guint ball);

/* The sub-step with which a move is over. */
CaromBounceLine carom_move_get_last_line (const CaromMove *move, CaromWays ways);
