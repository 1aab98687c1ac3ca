#include "core/flight/state.h"

#include "core/base/sine.h"

/* A unit of speed is this fraction of a pixel a frame. */
#define SPEED_DIVISOR 16

void
carom_flight_state_start (CaromFlightState *state)
{
  const CaromFixedPoint middle =
      carom_fixed_point_from_pixels (CAROM_SCREEN_WIDTH / 2, CAROM_SCREEN_HEIGHT / 2);

  carom_sprite_place (&state->sprites[CAROM_SHIP_ACTOR], middle);
  state->motion.from = state->motion.trail[0].position = middle;
  state->step = (CaromStep){ CAROM_FLIGHT_LINE_END, CAROM_NO_ACTOR };
}

void
carom_flight_state_turn (CaromFlightState *state, int degrees)
{
  CaromSprite *ship = &state->sprites[CAROM_SHIP_ACTOR];

  ship->heading = (gint16) ((ship->heading + degrees + 360) % 360);
}

/* Never negative, unlike C's remainder. */
static gint64
modulo (gint64 a, gint64 b)
{
  return (a % b + b) % b;
}

/* As carom_fixed_multiply() would have it, but without a limit. */
static gint64
scale (guint speed, CaromFixed ratio)
{
  const gint64 product = (gint64) speed * ratio;

  return (product - modulo (product, SPEED_DIVISOR)) / SPEED_DIVISOR;
}

CaromLegs
carom_flight_state_get_push (const CaromFlightState *state)
{
  const int heading = state->sprites[CAROM_SHIP_ACTOR].heading;

  return (CaromLegs){ scale (state->motion.speed, carom_fixed_cos (heading)),
                      scale (state->motion.speed, carom_fixed_sin (heading)) };
}

CaromFlightEvent
carom_flight_state_move (CaromFlightState *state)
{
  CaromMotion *motion = &state->motion;
  const CaromFixedPoint size =
      carom_fixed_point_from_pixels (CAROM_SCREEN_WIDTH, CAROM_SCREEN_HEIGHT);
  const CaromLegs sum = { motion->from.x + motion->step.x, motion->from.y + motion->step.y };
  const CaromFixedPoint to = { (CaromFixed) modulo (sum.x, size.x),
                               (CaromFixed) modulo (sum.y, size.y) };
  const gboolean has_wrapped = to.x != sum.x || to.y != sum.y;

  carom_sprite_place (&state->sprites[CAROM_SHIP_ACTOR], to);
  motion->n_moves++;
  motion->trail[motion->n_moves % CAROM_FLIGHT_TRAIL_LENGTH] = (CaromFootprint){ to, has_wrapped };
  if (!has_wrapped)
    return CAROM_FLIGHT_EVENT_NONE;

  motion->wrap_frame = state->frame;
  motion->wrap_from = motion->from;
  motion->wrap_step = motion->step;
  motion->wrap_to = to;
  return CAROM_FLIGHT_EVENT_WRAP;
}

gboolean
carom_flight_state_is_in_play (const CaromFlightState *state, guint actor)
{
  switch (carom_sprite_get_kind (actor))
    {
    case CAROM_SPRITE_BULLET:
      return state->sprites[actor].duration > 0;
    case CAROM_SPRITE_ROCK:
      return carom_sprite_get_number (actor) <= state->game.level;
    default:
      return TRUE;
    }
}
