/* The tests behind what one ball is doing, as far as the sub-steps have got. The picture, the
 * sentence, the sums and the figures are all made from this, and so agree. */

#pragma once

#include "core/arena/arena.h"
#include "core/figures/figure.h"
#include "core/sim/cursor.h"

/* The tests that can be opened as figures. */
typedef enum
{
  CAROM_ARENA_TEST_STEP,
  CAROM_ARENA_TEST_CONE,
  CAROM_ARENA_TEST_SIGHT,
  CAROM_N_ARENA_TESTS,
} CaromArenaTest;

/* It borrows from the cursor. */
typedef struct
{
  const CaromArenaSetup *setup;
  const CaromArenaState *state;
  const CaromArenaBall *ball; /* NULL if there is none, and then nothing below is set. */
  guint actor;
  int line; /* Of the last sub-step if that was this ball's, or else CAROM_NO_LINE. */

  /* The step that is about to meet a wall, or else the last that did. */
  gboolean has_bounce;
  gboolean has_turned;
  CaromArenaBounce bounce;
  CaromArenaWall wall;
  CaromLatticeCrossing crossing; /* The wall is AB, and the step CD. */

  /* The look that is under way, or else that of the guard that comes nearest to seeing the ball. */
  gboolean has_look;
  guint guard;
  const CaromPose *pose;
  CaromLook look;
  int last_test; /* The line of the last test that is revealed. */
  double distance;
  CaromCone cone;
  guint blocker;                 /* The wall across the line of sight, or CAROM_NO_WALL. */
  CaromLatticeCrossing blocking; /* That wall is AB, and the line from the guard CD. */
} CaromArenaAccount;

/* @actor may be CAROM_NO_ACTOR. */
CaromArenaAccount carom_arena_account_read (const CaromCursor *cursor, guint actor);

/* Whether the bounce is this frame's, and no look has come after it. */
gboolean carom_arena_account_is_bouncing (const CaromArenaAccount *account);

gboolean carom_arena_account_has_test (const CaromArenaAccount *account, CaromArenaTest test);
/* Its numbers are rounded, but never so far that a sign changes. */
CaromFigure *carom_arena_account_to_figure (const CaromArenaAccount *account, CaromArenaTest test);
