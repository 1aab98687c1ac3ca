#include "core/arena/account.h"

#include <math.h>

/* A 4096th has this many decimal places. */
#define EXACT_PLACES 12

static void
read_bounce (CaromArenaAccount *account)
{
  const CaromArenaState *state = account->state;
  const gboolean is_coming =
      account->line == CAROM_ARENA_LINE_CROSS && state->trial.wall != CAROM_NO_WALL;

  account->bounce =
      is_coming ? (CaromArenaBounce){ state->frame, state->trial } : account->ball->bounce;
  account->has_bounce = account->bounce.frame > 0;
  if (!account->has_bounce)
    return;

  account->has_turned = !is_coming;
  account->wall = account->setup->walls[account->bounce.step.wall];
  account->crossing = carom_lattice_test_crossing (
      account->wall.a, account->wall.b, account->bounce.step.from, account->bounce.step.to);
}

static void
consider_guard (CaromArenaAccount *account, guint guard)
{
  const CaromPose *pose = &account->state->poses[guard];
  const CaromLatticePoint point = account->ball->position;
  const CaromLook look =
      carom_guard_look (account->setup, &account->setup->guards[guard], pose, point);
  const double distance =
      hypot (point.x - pose->position.x, point.y - pose->position.y) / CAROM_FIXED_ONE;

  if (account->has_look &&
      (look != account->look ? look < account->look : distance >= account->distance))
    return;

  account->has_look = TRUE;
  account->guard = guard;
  account->pose = pose;
  account->look = look;
  account->distance = distance;
}

static void
read_look (CaromArenaAccount *account)
{
  const gboolean is_under_way = carom_arena_line_is_look (account->line);
  const CaromLatticePoint point = account->ball->position;

  for (guint guard = 0; guard < account->setup->n_guards; guard++)
    if (!is_under_way || guard == account->state->guard)
      consider_guard (account, guard);
  if (!account->has_look)
    return;

  account->last_test = is_under_way ? account->line : carom_look_get_last_line (account->look);
  account->cone = carom_pose_test_cone (account->pose, point);
  if (account->last_test != CAROM_ARENA_LINE_SIGHT || account->look != CAROM_LOOK_BLOCKED)
    return;

  account->blocker = carom_walls_find_across (account->setup, account->pose->position, point);

  const CaromArenaWall wall = account->setup->walls[account->blocker];

  account->blocking = carom_lattice_test_crossing (wall.a, wall.b, account->pose->position, point);
}

CaromArenaAccount
carom_arena_account_read (const CaromCursor *cursor, guint actor)
{
  CaromArenaAccount account = { carom_arena_get_setup (cursor->simulation), cursor->state,
                                .actor = actor, .line = CAROM_NO_LINE, .blocker = CAROM_NO_WALL };

  if (actor == CAROM_NO_ACTOR)
    return account;

  account.ball = &account.state->balls[actor];
  if (account.state->step.actor == actor)
    account.line = account.state->step.line;
  read_bounce (&account);
  /* The guards look only once the ball has moved. */
  if (!account.ball->has_escaped &&
      (account.line == CAROM_NO_LINE || carom_arena_line_is_look (account.line)))
    read_look (&account);
  return account;
}

gboolean
carom_arena_account_is_bouncing (const CaromArenaAccount *account)
{
  return account->has_bounce && account->bounce.frame == account->state->frame &&
         !carom_arena_line_is_look (account->line);
}

gboolean
carom_arena_account_has_test (const CaromArenaAccount *account, CaromArenaTest test)
{
  if (test == CAROM_ARENA_TEST_STEP)
    return account->has_bounce;
  return test == CAROM_ARENA_TEST_CONE ? account->has_look : account->blocker != CAROM_NO_WALL;
}

/* What a figure's test finds, to compare with another's. */
typedef struct
{
  int verdict;
  int signs[4];
} Outcome;

static Outcome
find_outcome (const CaromFigure *figure)
{
  const CaromVertex at[] = { carom_figure_get_point (figure, 0), carom_figure_get_point (figure, 1),
                             carom_figure_get_point (figure, 2),
                             carom_figure_get_point (figure, 3) };

  if (figure->kind == CAROM_FIGURE_CONE)
    {
      const CaromCone cone = carom_cone_test (at[0], at[1], at[2], at[3]);

      return (Outcome){
        cone.region, { cone.signs[0], cone.signs[1], carom_lor_find_sign (at[0], at[1], at[2]) }
      };
    }

  g_auto (CaromCrossing) crossing;
  const int *signs = crossing.signs;

  carom_crossing_init (&crossing, at[0], at[1], at[2], at[3]);
  return (Outcome){ crossing.meeting, { signs[0], signs[1], signs[2], signs[3] } };
}

static CaromFigure *
round_figure (CaromFigureKind kind, const CaromLatticePoint points[4], int places)
{
  CaromFigure *figure = carom_figure_new (kind);

  for (guint i = 0; i < figure->type->n_values; i++)
    {
      const double value = carom_fixed_to_double (i % 2 == 0 ? points[i / 2].x : points[i / 2].y);

      carom_number_set_scaled (figure->values[i], round (value * pow (10, places)), -places);
    }
  return figure;
}

/* Twelve decimal places would hide the working, so it has as few as keep the outcome. */
static CaromFigure *
make_figure (CaromFigureKind kind, const CaromLatticePoint points[4])
{
  g_autoptr (CaromFigure) exact = round_figure (kind, points, EXACT_PLACES);
  const Outcome right = find_outcome (exact);

  for (int places = 1;; places++)
    {
      g_autoptr (CaromFigure) figure = round_figure (kind, points, places);
      const Outcome outcome = find_outcome (figure);

      if (memcmp (&outcome, &right, sizeof right) == 0)
        return g_steal_pointer (&figure);
    }
}

static CaromFigure *
make_crossing (CaromArenaWall wall, CaromLatticePoint from, CaromLatticePoint to)
{
  return make_figure (CAROM_FIGURE_CROSS, (CaromLatticePoint[]){ wall.a, wall.b, from, to });
}

CaromFigure *
carom_arena_account_to_figure (const CaromArenaAccount *account, CaromArenaTest test)
{
  const CaromPose *pose = account->pose;

  g_return_val_if_fail (carom_arena_account_has_test (account, test), NULL);

  if (test == CAROM_ARENA_TEST_STEP)
    return make_crossing (account->wall, account->bounce.step.from, account->bounce.step.to);
  if (test == CAROM_ARENA_TEST_SIGHT)
    return make_crossing (account->setup->walls[account->blocker], pose->position,
                          account->ball->position);
  return make_figure (CAROM_FIGURE_CONE,
                      (CaromLatticePoint[]){ pose->position, pose->arms[0], pose->arms[1],
                                             account->ball->position });
}
