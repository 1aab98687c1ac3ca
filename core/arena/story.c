#include "core/arena/story.h"

#include <glib/gi18n-lib.h>

static char *
tell_step (const CaromArenaAccount *account)
{
  const CaromArenaStep *step = &account->state->trial;

  return g_strdup_printf (
      _ ("Ball %u heads %d°, so its step is %s across and %s down."), account->actor + 1,
      step->heading, carom_show_double (carom_fixed_to_double (step->to.x - step->from.x)).text,
      carom_show_double (carom_fixed_to_double (step->to.y - step->from.y)).text);
}

static char *
tell_crossing (const CaromArenaAccount *account)
{
  const guint ball = account->actor + 1;
  const guint wall = account->state->trial.wall;

  if (wall == CAROM_NO_WALL)
    return g_strdup_printf (_ ("The step of ball %u meets no wall."), ball);
  if (account->crossing.meeting == CAROM_MEETING_CROSS)
    return g_strdup_printf (
        _ ("The step of ball %u crosses wall %u: each has its ends on opposite sides of the other."),
        ball, wall + 1);
  return g_strdup_printf (_ ("The step of ball %u just touches wall %u, and that counts too."),
                          ball, wall + 1);
}

static char *
tell_bounce (const CaromArenaAccount *account)
{
  const CaromArenaBounce *bounce = &account->bounce;
  const guint ball = account->actor + 1;

  if (bounce->was_wedged)
    return g_strdup_printf (
        _ ("Ball %u is wedged in a corner, so it takes the most open way, %d°."), ball,
        bounce->heading);
  if (account->crossing.signs[0] == 0)
    return g_strdup_printf (_ ("Ball %u meets wall %u end on, so it turns straight back."), ball,
                            bounce->step.wall + 1);
  return g_strdup_printf (
      _ ("Ball %u stops short of wall %u, and turns as in a mirror, from %d° to %d°."), ball,
      bounce->step.wall + 1, bounce->step.heading, bounce->heading);
}

static char *
tell_move (const CaromArenaAccount *account)
{
  if (account->ball->has_escaped)
    return g_strdup_printf (_ ("Ball %u has escaped from the screen."), account->actor + 1);
  return g_strdup_printf (_ ("Nothing is in the way, so ball %u goes straight on at %d°."),
                          account->actor + 1, account->ball->heading);
}

static char *
tell_look (const CaromArenaAccount *account)
{
  const guint ball = account->actor + 1;
  const guint guard = account->guard + 1;

  if (account->last_test < carom_look_get_last_line (account->look))
    return account->last_test == CAROM_ARENA_LINE_RANGE
               ? g_strdup_printf (_ ("Ball %u is in range of guard %u. Is it in the cone?"), ball,
                                  guard)
               : g_strdup_printf (_ ("Ball %u is in the cone of guard %u. Is a wall in the way?"),
                                  ball, guard);

  switch (account->look)
    {
    case CAROM_LOOK_TOO_FAR:
      return g_strdup_printf (_ ("Ball %u is too far away for guard %u to see."), ball, guard);
    case CAROM_LOOK_OUTSIDE_CONE:
      return g_strdup_printf (_ ("Ball %u is in range of guard %u, but outside the cone."), ball,
                              guard);
    case CAROM_LOOK_BLOCKED:
      return g_strdup_printf (_ ("Ball %u is in the cone of guard %u, but wall %u hides it."), ball,
                              guard, account->blocker + 1);
    default:
      return g_strdup_printf (
          _ ("Guard %u sees ball %u: it is in range, in the cone, and behind no wall."), guard,
          ball);
    }
}

static char *
tell (const CaromArenaAccount *account)
{
  if (account->state->step.line == CAROM_ARENA_LINE_GUARDS)
    return g_strdup (_ ("First the guards move. Then each ball has its turn."));
  if (account->ball == NULL)
    return g_strdup (_ ("There is no ball yet. Choose Ball, and drag to place and aim one."));
  if (account->state->frame == 0)
    return g_strdup (
        account->setup->n_guards > 0
            ? _ ("Balls bounce off the walls, and a guard sees whatever is in its light. Press Play.")
            : _ ("Balls bounce off the walls, as light does off a mirror. Press Play."));
  if (account->line == CAROM_ARENA_LINE_STEP)
    return tell_step (account);
  if (account->line == CAROM_ARENA_LINE_CROSS)
    return tell_crossing (account);
  if (carom_arena_account_is_bouncing (account))
    return tell_bounce (account);
  return account->has_look ? tell_look (account) : tell_move (account);
}

CaromNarration
carom_arena_narrate (const CaromArenaAccount *account)
{
  const CaromArenaState *state = account->state;
  const gboolean is_seen =
      state->frame > 0 && account->has_look && account->look == CAROM_LOOK_SEEN &&
      account->last_test == CAROM_ARENA_LINE_SIGHT && !carom_arena_account_is_bouncing (account);

  if (state->step.line == CAROM_ARENA_LINE_GUARDS)
    return (CaromNarration){ state->step.line, .sentence = tell (account) };
  return (CaromNarration){ account->line, is_seen ? CAROM_SEVERITY_WARNING : CAROM_SEVERITY_NORMAL,
                           tell (account) };
}

char *
carom_arena_summarize (const CaromArenaState *state)
{
  const CaromArenaBounce *bounce = &state->balls[state->step.actor].bounce;

  switch (state->step.event)
    {
    case CAROM_ARENA_EVENT_BOUNCE:
      return g_strdup_printf (_ ("Wall %u: %d° to %d°"), bounce->step.wall + 1,
                              bounce->step.heading, bounce->heading);
    case CAROM_ARENA_EVENT_SEEN:
      return g_strdup_printf (_ ("Seen by guard %u"), state->guard + 1);
    case CAROM_ARENA_EVENT_LOST:
      return g_strdup_printf (_ ("Lost by guard %u"), state->guard + 1);
    default:
      return g_strdup (_ ("Escaped"));
    }
}
