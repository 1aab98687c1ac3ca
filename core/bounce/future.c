#include "core/bounce/future.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/bounce/custom/custom-rule.h"
#include "core/bounce/rule-private.h"

#include <glib/gi18n-lib.h>

/* Few, since a custom rule may take long over each. */
#define FRAMES_PER_CANCEL_CHECK 16

/* Brent's way to find a loop without keeping the path: compare each state with a landmark that is
 * moved up at doubling intervals. */
typedef struct
{
  CaromMove landmark;
  guint since;
  guint interval;
} LoopFinder;

static gboolean
is_same_state (const CaromMove *a, const CaromMove *b)
{
  return a->x == b->x && a->y == b->y && a->to == b->to;
}

/* Once this is TRUE, `since` is the length of the loop. */
static gboolean
closes_loop (LoopFinder *finder, const CaromMove *state)
{
  finder->since++;
  if (is_same_state (state, &finder->landmark))
    return TRUE;
  if (finder->since >= finder->interval)
    *finder = (LoopFinder){ *state, 0, 2 * finder->since };
  return FALSE;
}

static CaromMove
begin (const CaromBounceSetup *setup, CaromStart start)
{
  return (CaromMove){ start.x, start.y, .to = carom_direction_fit (start.direction, setup->ways) };
}

static CaromMove
run_frame (const CaromBounceSetup *setup, CaromMove move)
{
  const CaromTable *table = carom_bounce_setup_get_table (setup);
  const int distance = carom_bounce_setup_get_move_distance (setup);

  for (int done = 0; done < setup->speed && move.to != CAROM_DIRECTION_NONE; done += distance)
    move = setup->rule != NULL
               ? carom_custom_rule_move (setup, (CaromStart){ move.x, move.y, move.to }).move
               : carom_rule_move (setup->maze, table, move.x, move.y, move.to, distance);
  return move;
}

static gboolean
is_called_off (GCancellable *cancellable, guint frame)
{
  return frame % FRAMES_PER_CANCEL_CHECK == 1 && g_cancellable_is_cancelled (cancellable);
}

static CaromFate
get_fault_fate (CaromBounceEvent fault)
{
  if (fault == CAROM_BOUNCE_EVENT_ERROR)
    return CAROM_FATE_ERROR;
  if (fault == CAROM_BOUNCE_EVENT_NO_RULE)
    return CAROM_FATE_NO_RULE;
  return fault == CAROM_BOUNCE_EVENT_BURIED ? CAROM_FATE_BURIED : CAROM_FATE_ESCAPED;
}

gboolean
carom_future_find (const CaromBounceSetup *setup, CaromStart start, GCancellable *cancellable,
                   CaromFuture *future)
{
  CaromMove move = begin (setup, start);
  LoopFinder finder = { move };

  for (guint frame = 1; !is_called_off (cancellable, frame); frame++)
    {
      move = run_frame (setup, move);
      if (move.to == CAROM_DIRECTION_NONE)
        *future = (CaromFuture){ get_fault_fate (move.event), frame };
      else if (closes_loop (&finder, &move))
        *future = (CaromFuture){ CAROM_FATE_LOOPS, finder.since };
      else
        continue;
      return TRUE;
    }
  return FALSE;
}

char *
carom_future_describe (CaromFuture future)
{
  g_autofree char *frames = carom_text_from_count (future.frames);

  switch (future.fate)
    {
    case CAROM_FATE_LOOPS:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "loops every %s frame",
                                           "loops every %s frames", future.frames),
                              frames);
    case CAROM_FATE_NO_RULE:
      return g_strdup_printf (_ ("freezes at frame %s"), frames);
    case CAROM_FATE_BURIED:
      return g_strdup_printf (_ ("is buried at frame %s"), frames);
    case CAROM_FATE_ERROR:
      return g_strdup_printf (_ ("makes the program fail at frame %s"), frames);
    default:
      return g_strdup_printf (_ ("escapes at frame %s"), frames);
    }
}

gboolean
carom_setups_share_ball (const CaromBounceSetup *a, const CaromBounceSetup *b, guint ball)
{
  return ball < a->starts->len && ball < b->starts->len &&
         memcmp (&g_array_index (a->starts, CaromStart, ball),
                 &g_array_index (b->starts, CaromStart, ball), sizeof (CaromStart)) == 0;
}

/* CAROM_NEVER unless the paths part before frame @limit. Paths that loop together never do. */
static guint
find_parting_frame (const CaromBounceSetup *a, const CaromBounceSetup *b, CaromStart start,
                    guint limit, GCancellable *cancellable)
{
  CaromMove in_a = begin (a, start);
  CaromMove in_b = begin (b, start);
  LoopFinder finder = { 0 };

  for (guint frame = 0; frame < limit && !is_called_off (cancellable, frame); frame++)
    {
      if (!is_same_state (&in_a, &in_b))
        return frame;
      if (closes_loop (&finder, &in_a))
        break;
      in_a = run_frame (a, in_a);
      in_b = run_frame (b, in_b);
    }
  return CAROM_NEVER;
}

gboolean
carom_parting_find (const CaromBounceSetup *a, const CaromBounceSetup *b, GCancellable *cancellable,
                    CaromParting *parting)
{
  *parting = (CaromParting){ CAROM_NEVER };
  for (guint ball = 0; ball < a->starts->len; ball++)
    if (carom_setups_share_ball (a, b, ball))
      {
        const guint frame =
            find_parting_frame (a, b, g_array_index (a->starts, CaromStart, ball),
                                MIN (parting->frame, CAROM_MAX_FRAME + 1), cancellable);
        if (frame != CAROM_NEVER)
          *parting = (CaromParting){ frame, ball };
      }
  return !g_cancellable_is_cancelled (cancellable);
}
