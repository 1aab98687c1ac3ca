#include "core/predict/predict-arena.h"

#include "core/arena/sums.h"

#include <glib/gi18n-lib.h>

/* In degrees. It allows for a graze, after which a ball turns a degree further. */
#define TOLERANCE 1

CaromPrompt
carom_arena_ask (const CaromArenaAccount *account)
{
  if (!account->has_bounce || account->has_turned)
    return (CaromPrompt){ CAROM_PROMPT_NONE };

  return (CaromPrompt){
    CAROM_PROMPT_TYPED,
    g_strdup_printf (_ ("Ball %u heads %d° into a wall that lies at %s. What is its new heading?"),
                     account->actor + 1, account->bounce.step.heading,
                     carom_show_degrees (carom_wall_get_angle (account->wall)).text)
  };
}

CaromMistake
carom_arena_judge (const CaromArenaAccount *account, CaromReply reply, GError **error)
{
  CaromArenaBall ball = *account->ball;
  double heading = 0;

  if (!carom_reply_read_number (reply, CAROM_QUANTITY_DEGREES, &heading, error))
    return CAROM_MISTAKE_UNKNOWN;

  carom_arena_ball_take_step (&ball, account->setup, &account->bounce.step, account->bounce.frame);
  return carom_mistake_in_heading (ball.heading, heading, TOLERANCE);
}
