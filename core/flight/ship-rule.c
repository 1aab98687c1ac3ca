/* Section 7 of the journal: a heading and a speed. */

#include "core/flight/state.h"

CaromButtons
carom_ship_choose_button (CaromButtons held)
{
  static const CaromButtons by_priority[] = { CAROM_BUTTON_RIGHT, CAROM_BUTTON_LEFT,
                                              CAROM_BUTTON_DOWN, CAROM_BUTTON_UP };

  for (guint i = 0; i < G_N_ELEMENTS (by_priority); i++)
    if (held & by_priority[i])
      return by_priority[i];
  return 0;
}

static void
steer (CaromFlightState *state)
{
  const CaromButtons button = carom_ship_choose_button (state->buttons);

  if (button == CAROM_BUTTON_RIGHT)
    carom_flight_state_turn (state, CAROM_TURN_DEGREES);
  else if (button == CAROM_BUTTON_LEFT)
    carom_flight_state_turn (state, -CAROM_TURN_DEGREES);
  else if (button == CAROM_BUTTON_DOWN && state->motion.speed > 0)
    state->motion.speed--;
  else if (button == CAROM_BUTTON_UP)
    state->motion.speed++;
}

CaromStep
carom_ship_run_step (CaromFlightState *state)
{
  switch (state->step.line)
    {
    case CAROM_FLIGHT_LINE_END:
      steer (state);
      return (CaromStep){ CAROM_FLIGHT_LINE_STEER, CAROM_SHIP_ACTOR };
    case CAROM_FLIGHT_LINE_STEER:
      state->motion.from = state->sprites[CAROM_SHIP_ACTOR].position;
      state->motion.step = carom_flight_state_get_push (state);
      return (CaromStep){ CAROM_FLIGHT_LINE_PUSH, CAROM_SHIP_ACTOR };
    case CAROM_FLIGHT_LINE_PUSH:
      return (CaromStep){ CAROM_FLIGHT_LINE_MOVE, CAROM_SHIP_ACTOR,
                          carom_flight_state_move (state) };
    default:
      return (CaromStep){ CAROM_FLIGHT_LINE_END, CAROM_NO_ACTOR };
    }
}
