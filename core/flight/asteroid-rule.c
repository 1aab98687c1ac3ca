/* Section 8 of the journal: the game. Random numbers are drawn in the listing's order. */

#include "core/base/sine.h"
#include "core/flight/state.h"

#define BULLET_RANGE 300
#define BULLET_FRAMES 100
#define SHORTEST_GLIDE 100
#define GLIDE_SPREAD 300
#define EXILE_FRAMES 700
#define EXILE_Y (-80)
#define FIRST_SHAPE 1

/* Both are off the screen. Idle bullets wait at the first, and a rock that is hit starts again. */
#define DEPOT carom_fixed_point_from_pixels (-50, -50)
#define ROCK_PILE carom_fixed_point_from_pixels (299, 265)

void
carom_asteroid_start (CaromFlightState *state, guint32 seed)
{
  CaromGame *game = &state->game;

  carom_flight_state_start (state);
  game->random = seed;
  game->shots = 1;
  game->level = 1;
  game->touched = CAROM_NO_ACTOR;
  for (guint bullet = CAROM_FIRST_BULLET; bullet < CAROM_FIRST_ROCK; bullet++)
    carom_sprite_place (&state->sprites[bullet], DEPOT);
  for (guint rock = CAROM_FIRST_ROCK; rock < CAROM_N_SPRITES; rock++)
    {
      carom_sprite_place (&state->sprites[rock], ROCK_PILE);
      state->sprites[rock].shape = FIRST_SHAPE;
      state->sprites[rock].tint = carom_random_below (&game->random, CAROM_N_ROCK_TINTS);
    }
}

static CaromFlightEvent
glide (CaromFlightState *state, guint actor)
{
  for (guint i = 0; i < CAROM_N_SPRITES; i++)
    carom_sprite_advance (&state->sprites[i]);
  return CAROM_FLIGHT_EVENT_NONE;
}

static CaromFlightEvent
steer (CaromFlightState *state, guint actor)
{
  state->motion.speed = (state->buttons & (CAROM_BUTTON_UP | CAROM_BUTTON_DOWN)) == CAROM_BUTTON_UP;
  if (state->buttons & CAROM_BUTTON_LEFT)
    carom_flight_state_turn (state, -CAROM_TURN_DEGREES);
  if (state->buttons & CAROM_BUTTON_RIGHT)
    carom_flight_state_turn (state, CAROM_TURN_DEGREES);
  return CAROM_FLIGHT_EVENT_NONE;
}

static CaromFlightEvent
push (CaromFlightState *state, guint actor)
{
  CaromGame *game = &state->game;
  const CaromLegs thrust = carom_flight_state_get_push (state);

  game->old_velocity = game->velocity;
  game->thrust = (CaromFixedPoint){ (CaromFixed) thrust.x, (CaromFixed) thrust.y };
  game->velocity.x += game->thrust.x;
  game->velocity.y += game->thrust.y;
  return CAROM_FLIGHT_EVENT_NONE;
}

static CaromFlightEvent
clamp (CaromFlightState *state, guint actor)
{
  const CaromFixed limit = CAROM_MAX_VELOCITY * CAROM_FIXED_ONE;
  CaromFixedPoint *velocity = &state->game.velocity;

  velocity->x = CLAMP (velocity->x, -limit, limit);
  velocity->y = CLAMP (velocity->y, -limit, limit);
  state->motion.from = state->sprites[actor].position;
  state->motion.step = (CaromLegs){ velocity->x, velocity->y };
  return CAROM_FLIGHT_EVENT_NONE;
}

static CaromFlightEvent
move (CaromFlightState *state, guint actor)
{
  return carom_flight_state_move (state);
}

static CaromFlightEvent
test_ship (CaromFlightState *state, guint actor)
{
  CaromGame *game = &state->game;

  game->touched = carom_sprites_find_hit (state->sprites, actor);
  if (game->touched == CAROM_NO_ACTOR)
    return CAROM_FLIGHT_EVENT_NONE;

  game->collisions++;
  game->contact = carom_sprites_get_clash (state->sprites, actor, game->touched, state->frame);
  return CAROM_FLIGHT_EVENT_CONTACT;
}

static CaromFlightEvent
fire (CaromFlightState *state, guint actor)
{
  CaromGame *game = &state->game;
  if (game->reload < CAROM_RELOAD_FRAMES)
    return CAROM_FLIGHT_EVENT_NONE;

  game->reload = 0;
  game->last_bullet = game->last_bullet % CAROM_N_BULLETS + CAROM_FIRST_BULLET;
  game->shots++;

  const CaromSprite *ship = &state->sprites[actor];
  const CaromFixedPoint end = {
    ship->position.x + game->velocity.x + BULLET_RANGE * carom_fixed_cos (ship->heading),
    ship->position.y + game->velocity.y + BULLET_RANGE * carom_fixed_sin (ship->heading),
  };
  CaromSprite *bullet = &state->sprites[game->last_bullet];

  game->approaches[game->last_bullet - CAROM_FIRST_BULLET] = (CaromApproach){ 0 };
  bullet->heading = ship->heading;
  carom_sprite_place (bullet, ship->position);
  carom_sprite_begin_glide (bullet, end, BULLET_FRAMES);
  return CAROM_FLIGHT_EVENT_FIRE;
}

/* The listing tests idle bullets too, but in vain: at least three are idle at any time, so the
 * lowest-numbered thing that one touches is always another. */
static CaromFlightEvent
test_bullet (CaromFlightState *state, guint actor)
{
  CaromGame *game = &state->game;
  CaromApproach *approach = &game->approaches[actor - CAROM_FIRST_BULLET];

  game->touched = CAROM_NO_ACTOR;
  if (carom_sprite_is_gliding (&state->sprites[actor]))
    {
      game->touched = carom_sprites_find_hit (state->sprites, actor);
      carom_sprites_measure_approach (state->sprites, actor, carom_game_count_rocks (game),
                                      state->frame, approach);
    }
  else
    carom_sprite_place (&state->sprites[actor], DEPOT);
  if (game->touched == CAROM_NO_ACTOR || game->touched < CAROM_FIRST_ROCK)
    return CAROM_FLIGHT_EVENT_NONE;

  *approach = (CaromApproach){ 0 };
  memmove (game->hits + 1, game->hits, sizeof game->hits - sizeof game->hits[0]);
  game->hits[0] = carom_sprites_get_clash (state->sprites, actor, game->touched, state->frame);
  return CAROM_FLIGHT_EVENT_HIT;
}

static CaromFlightEvent
score (CaromFlightState *state, guint actor)
{
  CaromGame *game = &state->game;
  CaromSprite *rock = &state->sprites[actor];
  const int x = carom_random_below (&game->random, 2 * CAROM_SCREEN_WIDTH) - CAROM_SCREEN_WIDTH / 2;

  carom_sprite_place (rock, DEPOT);
  carom_sprite_begin_glide (rock, carom_fixed_point_from_pixels (x, EXILE_Y), EXILE_FRAMES);
  rock->shape = carom_random_below (&game->random, CAROM_N_ROCK_SHAPES);
  carom_sprite_place (&state->sprites[game->hits[0].actors[0]], DEPOT);
  game->score++;
  game->level_hits++;
  return CAROM_FLIGHT_EVENT_NONE;
}

static CaromFlightEvent
send_rock (CaromFlightState *state, guint actor)
{
  if (carom_sprite_is_gliding (&state->sprites[actor]))
    return CAROM_FLIGHT_EVENT_NONE;

  CaromRandom *random = &state->game.random;
  const int x = carom_random_below (random, CAROM_SCREEN_WIDTH);
  const int y = carom_random_below (random, CAROM_SCREEN_HEIGHT);
  const int duration = carom_random_below (random, GLIDE_SPREAD) + SHORTEST_GLIDE;

  carom_sprite_begin_glide (&state->sprites[actor], carom_fixed_point_from_pixels (x, y), duration);
  return CAROM_FLIGHT_EVENT_NONE;
}

static CaromFlightEvent
grow (CaromFlightState *state, guint actor)
{
  CaromGame *game = &state->game;

  if (game->level_hits >= game->level)
    {
      game->level++;
      game->level_hits = 0;
    }
  return CAROM_FLIGHT_EVENT_NONE;
}

static CaromFlightEvent
end_frame (CaromFlightState *state, guint actor)
{
  state->game.reload = MIN (state->game.reload + 1, CAROM_RELOAD_FRAMES);
  return CAROM_FLIGHT_EVENT_NONE;
}

/* The sub-step of the next bullet or rock in play after @actor, or else what follows them all. */
static CaromStep
plan_sprite_after (const CaromFlightState *state, guint actor)
{
  const guint end = CAROM_FIRST_ROCK + carom_game_count_rocks (&state->game);

  while (++actor < CAROM_FIRST_ROCK)
    if (carom_flight_state_is_in_play (state, actor))
      return (CaromStep){ CAROM_FLIGHT_LINE_BULLET, actor };
  if (actor < end)
    return (CaromStep){ CAROM_FLIGHT_LINE_ROCK, actor };
  if (state->game.hits[0].frame == state->frame)
    return (CaromStep){ CAROM_FLIGHT_LINE_GROW, CAROM_NO_ACTOR };
  return (CaromStep){ CAROM_FLIGHT_LINE_END, CAROM_NO_ACTOR };
}

static CaromStep
plan (const CaromFlightState *state)
{
  static const CaromStep fixed_order[CAROM_FLIGHT_LINE_GROW + 1] = {
    [CAROM_FLIGHT_LINE_END] = { CAROM_FLIGHT_LINE_GLIDE, CAROM_NO_ACTOR },
    [CAROM_FLIGHT_LINE_GLIDE] = { CAROM_FLIGHT_LINE_STEER, CAROM_SHIP_ACTOR },
    [CAROM_FLIGHT_LINE_STEER] = { CAROM_FLIGHT_LINE_PUSH, CAROM_SHIP_ACTOR },
    [CAROM_FLIGHT_LINE_PUSH] = { CAROM_FLIGHT_LINE_CLAMP, CAROM_SHIP_ACTOR },
    [CAROM_FLIGHT_LINE_CLAMP] = { CAROM_FLIGHT_LINE_MOVE, CAROM_SHIP_ACTOR },
    [CAROM_FLIGHT_LINE_MOVE] = { CAROM_FLIGHT_LINE_CONTACT, CAROM_SHIP_ACTOR },
    [CAROM_FLIGHT_LINE_GROW] = { CAROM_FLIGHT_LINE_END, CAROM_NO_ACTOR },
  };
  const CaromStep *last = &state->step;

  if (last->event == CAROM_FLIGHT_EVENT_HIT)
    return (CaromStep){ CAROM_FLIGHT_LINE_SCORE, state->game.touched };
  if (last->line == CAROM_FLIGHT_LINE_CONTACT && state->buttons & CAROM_BUTTON_FIRE)
    return (CaromStep){ CAROM_FLIGHT_LINE_FIRE, CAROM_SHIP_ACTOR };

  switch (last->line)
    {
    case CAROM_FLIGHT_LINE_CONTACT:
    case CAROM_FLIGHT_LINE_FIRE:
    case CAROM_FLIGHT_LINE_BULLET:
    case CAROM_FLIGHT_LINE_ROCK:
      return plan_sprite_after (state, last->actor);
    case CAROM_FLIGHT_LINE_SCORE:
      return plan_sprite_after (state, state->game.hits[0].actors[0]);
    default:
      return fixed_order[last->line];
    }
}

CaromStep
carom_asteroid_run_step (CaromFlightState *state)
{
  static CaromFlightEvent (*const lines[]) (CaromFlightState *, guint) = {
    [CAROM_FLIGHT_LINE_GLIDE] = glide, [CAROM_FLIGHT_LINE_STEER] = steer,
    [CAROM_FLIGHT_LINE_PUSH] = push,   [CAROM_FLIGHT_LINE_CLAMP] = clamp,
    [CAROM_FLIGHT_LINE_MOVE] = move,   [CAROM_FLIGHT_LINE_CONTACT] = test_ship,
    [CAROM_FLIGHT_LINE_FIRE] = fire,   [CAROM_FLIGHT_LINE_BULLET] = test_bullet,
    [CAROM_FLIGHT_LINE_SCORE] = score, [CAROM_FLIGHT_LINE_ROCK] = send_rock,
    [CAROM_FLIGHT_LINE_GROW] = grow,   [CAROM_FLIGHT_LINE_END] = end_frame,
  };
  CaromStep step = plan (state);

  step.event = lines[step.line](state, step.actor);
  return step;
}
