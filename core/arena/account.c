#include "core/arena/account.h"

#include <math.h>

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

static CaromFigure *
make_figure (CaromFigureKind kind, const CaromLatticePoint points[4])
{
  CaromFigure *figure = carom_figure_new (kind);

  for (gsize i = 0; i < carom_figure_get_n_points (figure); i++)
    {
      mpq_set_d (figure->values[2 * i], carom_fixed_to_double (points[i].x));
      mpq_set_d (figure->values[2 * i + 1], carom_fixed_to_double (points[i].y));
    }
  return figure;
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
