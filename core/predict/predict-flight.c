#include "core/predict/predict-flight.h"

#include "core/flight/bearing.h"
#include "core/flight/shown.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* As a share of the step. */
#define TOLERANCE 0.06

static gboolean
is_rock_in_sight (const CaromFlightView *view, guint actor)
{
  return actor >= CAROM_FIRST_ROCK && carom_sprite_is_in_sight (&view->sprites[actor]);
}

guint
carom_flight_get_subject (const CaromFlightView *view, guint selected)
{
  if (!view->is_game || is_rock_in_sight (view, selected))
    return selected;

  for (guint actor = CAROM_FIRST_ROCK; actor < view->n_sprites; actor++)
    if (is_rock_in_sight (view, actor))
      return actor;
  return CAROM_FIRST_ROCK;
}

const char *
carom_flight_explain_wait (const CaromFlightView *view)
{
  if (!view->is_game)
    return view->ship.speed == 0 ? _ ("Get the ship moving, and then predict its step.") : NULL;

  return is_rock_in_sight (view, carom_flight_get_subject (view, CAROM_SHIP_ACTOR))
             ? NULL
             : _ ("Go on until a rock is on the screen, and then predict which side it is on.");
}

static char *
ask_for_side (const CaromFlightView *view, guint rock)
{
  const CaromBearing bearing = carom_bearing_find (view, rock);

  return g_strdup_printf (
      _ ("The ship at %s faces %d°. Is rock %u, at %s, to its left (+1) or its right (−1)?"),
      carom_show_pair (bearing.ship).text, view->ship.heading, carom_sprite_get_number (rock),
      carom_show_pair (bearing.target).text);
}

CaromPrompt
carom_flight_ask (const CaromFlightView *view, guint selected)
{
  if (carom_flight_explain_wait (view) != NULL)
    return (CaromPrompt){ CAROM_PROMPT_NONE };
  if (view->is_game)
    return carom_prompt_for_sign (ask_for_side (view, carom_flight_get_subject (view, selected)));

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
  if (!carom_reply_read_number (reply, CAROM_QUANTITY_ESTIMATE, &dy, error))
    return CAROM_MISTAKE_UNKNOWN;

  if (fabs (dy - step.y) <= TOLERANCE * length)
    return CAROM_MISTAKE_NONE;
  if (fabs (dy + step.y) <= TOLERANCE * length)
    return CAROM_MISTAKE_Y_FLIPPED;
  return fabs (dy - step.x) <= TOLERANCE * length ? CAROM_MISTAKE_COS_AND_SIN_SWAPPED
                                                  : CAROM_MISTAKE_UNKNOWN;
}
