#include "core/flight/story-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

CaromNarration
carom_say (const char *aside, const char *format, ...)
{
  CaromNarration narration = { .aside = aside };
  va_list arguments;

  va_start (arguments, format);
  narration.sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return narration;
}

static CaromNarration
tell_ship_steering (const CaromStorySubject *subject)
{
  const CaromShipView *ship = &subject->view->ship;
  const CaromButtons held = subject->view->buttons & ~CAROM_BUTTON_FIRE;
  const CaromButtons button = carom_ship_choose_button (held);
  const char *aside =
      held != button
          ? _ ("Only one button counts in a frame: Right comes first, then Left, Down and Up.")
          : NULL;

  switch (button)
    {
    case CAROM_BUTTON_RIGHT:
      return carom_say (aside, _ ("Right turns the ship 3° clockwise, to %d°."), ship->heading);
    case CAROM_BUTTON_LEFT:
      return carom_say (aside, _ ("Left turns the ship 3° anticlockwise, to %d°."), ship->heading);
    case CAROM_BUTTON_UP:
      return carom_say (aside, _ ("Up raises the speed by 1, to %u."), ship->speed);
    case CAROM_BUTTON_DOWN:
      if (ship->speed == 0)
        return carom_say (aside, _ ("Down leaves the speed at 0, the lowest that it goes."));
      return carom_say (aside, _ ("Down lowers the speed by 1, to %u."), ship->speed);
    default:
      return carom_say (NULL, _ ("No arrow is held, so the heading stays %d° and the speed %u."),
                        ship->heading, ship->speed);
    }
}

static CaromNarration
tell_legs (const CaromStorySubject *subject)
{
  const CaromShipView *ship = &subject->view->ship;

  return carom_say (NULL, _ ("Cosine and sine split the step into %s across and %s down."),
                    carom_show_double (ship->step.x).text, carom_show_double (ship->step.y).text);
}

static CaromNarration
tell_wrap (const CaromStorySubject *subject)
{
  const CaromAxisWrap *x = &subject->view->ship.wrap.x;
  const CaromAxisWrap *y = &subject->view->ship.wrap.y;

  if (x->has_wrapped && y->has_wrapped)
    return carom_say (NULL,
                      _ ("The ship left by a corner, so it wraps round to the opposite one."));
  return carom_say (NULL, _ ("The ship left the screen, so %s wraps round: %s."),
                    x->has_wrapped ? _ ("x") : _ ("y"),
                    carom_show_wrap (x->has_wrapped ? x : y).text);
}

static CaromNarration
tell_move (const CaromStorySubject *subject)
{
  const CaromShipView *ship = &subject->view->ship;
  const CaromPhrase place = carom_show_pair (subject->view->sprites[CAROM_SHIP_ACTOR].position);

  if (subject->view->frame == 0)
    return carom_say (
        subject->view->is_game
            ? _ ("The count of shots starts at 1, so that the accuracy never divides by 0.")
            : NULL,
        _ ("The ship starts at rest at %s, heading %d°."), place.text, ship->heading);
  if (ship->wrap.frame == subject->view->frame)
    return tell_wrap (subject);
  if (ship->step.x == 0 && ship->step.y == 0)
    return carom_say (NULL, _ ("The ship rests at %s, heading %d°."), place.text, ship->heading);
  return carom_say (NULL, _ ("The ship moved by %s to %s."), carom_show_pair (ship->step).text,
                    place.text);
}

static CaromTeller *
choose_for_line (const CaromFlightView *view)
{
  static CaromTeller *const tellers[] = {
    [CAROM_FLIGHT_LINE_STEER] = carom_tell_game_steering,
    [CAROM_FLIGHT_LINE_PUSH] = carom_tell_thrust,
    [CAROM_FLIGHT_LINE_MOVE] = tell_move,
    [CAROM_FLIGHT_LINE_GLIDE] = carom_tell_glides,
    [CAROM_FLIGHT_LINE_CLAMP] = carom_tell_clamp,
    [CAROM_FLIGHT_LINE_CONTACT] = carom_tell_contact,
    [CAROM_FLIGHT_LINE_FIRE] = carom_tell_fire,
    [CAROM_FLIGHT_LINE_BULLET] = carom_tell_bullet_test,
    [CAROM_FLIGHT_LINE_SCORE] = carom_tell_score,
    [CAROM_FLIGHT_LINE_ROCK] = carom_tell_sprite,
    [CAROM_FLIGHT_LINE_GROW] = carom_tell_growth,
  };

  if (!view->is_game && view->line == CAROM_FLIGHT_LINE_STEER)
    return tell_ship_steering;
  if (!view->is_game && view->line == CAROM_FLIGHT_LINE_PUSH)
    return tell_legs;
  return tellers[view->line];
}

static CaromNarration
narrate_frame (const CaromStorySubject *subject, CaromEventSet events)
{
  /* The rarest news first. */
  static const struct
  {
    CaromFlightEvent event;
    CaromFlightLine line;
    CaromTeller *tell;
  } headlines[] = {
    { CAROM_FLIGHT_EVENT_HIT, CAROM_FLIGHT_LINE_BULLET, carom_tell_hit },
    { CAROM_FLIGHT_EVENT_WRAP, CAROM_FLIGHT_LINE_MOVE, tell_wrap },
    { CAROM_FLIGHT_EVENT_CONTACT, CAROM_FLIGHT_LINE_CONTACT, carom_tell_contact },
    { CAROM_FLIGHT_EVENT_FIRE, CAROM_FLIGHT_LINE_FIRE, carom_tell_fire },
  };
  CaromTeller *tell = subject->actor == CAROM_SHIP_ACTOR ? tell_move : carom_tell_sprite;
  int line = CAROM_NO_LINE;

  for (guint i = 0; i < G_N_ELEMENTS (headlines) && line == CAROM_NO_LINE; i++)
    if (events & 1U << headlines[i].event)
      {
        tell = headlines[i].tell;
        line = headlines[i].line;
      }

  CaromNarration narration = tell (subject);
  narration.line = line;
  return narration;
}

CaromNarration
carom_flight_narrate (const CaromCursor *cursor, guint selected)
{
  CaromFlightView view;

  carom_flight_view_read (&view, cursor);
  if (view.line == CAROM_FLIGHT_LINE_END)
    return narrate_frame (
        &(CaromStorySubject){ cursor->state, &view,
                              selected < view.n_sprites ? selected : CAROM_SHIP_ACTOR },
        cursor->frame_events);

  CaromNarration narration =
      choose_for_line (&view) (&(CaromStorySubject){ cursor->state, &view, view.actor });
  narration.line = view.line;
  return narration;
}

char *
carom_flight_summarize (const CaromFlightState *state)
{
  const CaromGame *game = &state->game;
  const CaromSprite *sprite = &state->sprites[state->step.actor];
  const CaromPair place = { carom_fixed_to_double (sprite->position.x),
                            carom_fixed_to_double (sprite->position.y) };
  /* The pixel that it is in, since a row has little room. */
  const CaromPhrase pixel = carom_show_pair ((CaromPair){ floor (place.x), floor (place.y) });

  if (state->step.event == CAROM_FLIGHT_EVENT_WRAP)
    return g_strdup_printf (C_ ("place", "to %s"), pixel.text);
  if (state->step.event == CAROM_FLIGHT_EVENT_FIRE)
    return g_strdup_printf (_ ("bullet %u, at %d°"), game->last_bullet, sprite->heading);
  return g_strdup_printf (_ ("rock %u, at %s"), carom_sprite_get_number (game->touched),
                          pixel.text);
}

char *
carom_sprite_name (guint actor)
{
  switch (carom_sprite_get_kind (actor))
    {
    case CAROM_SPRITE_BULLET:
      return g_strdup_printf (_ ("Bullet %u"), carom_sprite_get_number (actor));
    case CAROM_SPRITE_ROCK:
      return g_strdup_printf (_ ("Rock %u"), carom_sprite_get_number (actor));
    default:
      return g_strdup (_ ("Ship"));
    }
}
