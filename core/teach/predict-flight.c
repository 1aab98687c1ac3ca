#include "core/teach/predict-flight.h"

#include "core/flight/bearing.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* As a share of the step. */
#define TOLERANCE 0.06

guint
carom_flight_get_subject (const CaromFlightView *view, guint selected)
{
  if (!view->is_game)
    return CAROM_SHIP_ACTOR;
  return selected >= CAROM_FIRST_ROCK && view->sprites[selected].is_in_play ? selected
                                                                            : CAROM_FIRST_ROCK;
}

CaromPrompt
carom_flight_ask (const CaromFlightView *view, guint selected)
{
  if (view->is_game)
    return carom_prompt_for_sign (
        g_strdup_printf (_ ("What is the sign of rock %u against the way that the ship faces?"),
                         carom_sprite_get_number (carom_flight_get_subject (view, selected))));

  return (CaromPrompt){ CAROM_PROMPT_TYPED,
                        g_strdup_printf (
                            _ ("The ship goes %u/16 of a pixel at %d°. Roughly what is dy?"),
                            view->ship.speed, view->ship.heading) };
}

CaromMistake
carom_flight_judge (const CaromFlightView *view, guint selected, CaromReply reply, GError **error)
{
  const double length = view->ship.speed / 16.0;
  const CaromPair step = { length * view->ship.nose.x, length * view->ship.nose.y };
  double dy = 0;

  if (view->is_game)
    return carom_mistake_in_sign (
        carom_bearing_find (view, carom_flight_get_subject (view, selected)).sign,
        carom_reply_get_sign (reply));
  if (!carom_reply_read_numbers (reply, &dy, 1, error))
    return CAROM_MISTAKE_UNKNOWN;

  if (fabs (dy - step.y) <= TOLERANCE * length)
    return CAROM_MISTAKE_NONE;
  if (fabs (dy + step.y) <= TOLERANCE * length)
    return CAROM_MISTAKE_Y_FLIPPED;
  return fabs (dy - step.x) <= TOLERANCE * length ? CAROM_MISTAKE_COS_AND_SIN_SWAPPED
                                                  : CAROM_MISTAKE_UNKNOWN;
}
