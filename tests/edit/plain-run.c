#include "tests/edit/plain-run.h"

static CaromCursor *
start_alone (CaromBounceSetup setup, CaromStart start)
{
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (CaromStart));

  setup.starts = g_array_append_val (starts, start);

  g_autoptr (CaromBounce) bounce = carom_bounce_new (&setup, NULL);
  return carom_cursor_new (CAROM_SIMULATION (bounce));
}

static CaromOutcome
read_fault (const CaromBounceState *state)
{
  static const CaromFate fates[] = {
    [CAROM_BOUNCE_EVENT_NO_RULE] = CAROM_FATE_NO_RULE,
    [CAROM_BOUNCE_EVENT_BURIED] = CAROM_FATE_BURIED,
    [CAROM_BOUNCE_EVENT_ESCAPED] = CAROM_FATE_ESCAPED,
  };
  const CaromMove *move = &state->balls[0].incident;

  return (CaromOutcome){ { fates[move->event], state->frame },
                         { move->mask, move->from },
                         state->uses };
}

CaromOutcome
carom_plain_run_alone (const CaromBounceSetup *setup, CaromStart start)
{
  g_autoptr (CaromCursor) cursor = start_alone (*setup, start);
  g_autoptr (GHashTable) frames = g_hash_table_new (NULL, NULL);
  const CaromBounceState *state = carom_state_of (cursor);

  for (const CaromBall *ball = state->balls; ball->direction != CAROM_DIRECTION_NONE;)
    {
      gpointer key = GINT_TO_POINTER (ball->x << 16 | ball->y << 4 | ball->direction);
      gpointer earlier = NULL;

      if (g_hash_table_lookup_extended (frames, key, NULL, &earlier))
        return (CaromOutcome){ { CAROM_FATE_LOOPS, state->frame - GPOINTER_TO_UINT (earlier) },
                               .uses = state->uses };
      g_hash_table_insert (frames, key, GUINT_TO_POINTER (state->frame));
      carom_cursor_run_frame (cursor);
    }
  return read_fault (state);
}

CaromCursor *
carom_plain_run_to (CaromSimulation *simulation, guint frame)
{
  CaromCursor *cursor = carom_cursor_new (simulation);

  while (cursor->moment.frame < frame)
    carom_cursor_run_frame (cursor);
  return cursor;
}

const CaromBounceState *
carom_state_of (const CaromCursor *cursor)
{
  return cursor->state;
}

gboolean
carom_ball_differs (const CaromCursor *a, const CaromCursor *b, guint ball)
{
  const CaromBall *in_a = &carom_state_of (a)->balls[ball];
  const CaromBall *in_b = &carom_state_of (b)->balls[ball];

  return in_a->x != in_b->x || in_a->y != in_b->y || in_a->direction != in_b->direction;
}
