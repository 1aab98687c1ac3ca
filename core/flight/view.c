#include "core/flight/view.h"

#include "core/base/sine.h"
#include "core/flight/state.h"

static CaromPair
from_spot (CaromFixedPoint spot)
{
  return (CaromPair){ carom_fixed_to_double (spot.x), carom_fixed_to_double (spot.y) };
}

static CaromPair
from_legs (CaromLegs legs)
{
  return (CaromPair){ (double) legs.x / CAROM_FIXED_ONE, (double) legs.y / CAROM_FIXED_ONE };
}

static CaromHitBox
get_box (guint actor, CaromFixedPoint spot)
{
  const CaromPair corner = from_spot (spot);

  return (CaromHitBox){ corner.x, corner.y, carom_sprite_get_box_size (actor) };
}

static CaromSpriteView
read_sprite (const CaromFlightState *state, guint actor)
{
  const CaromSprite *sprite = &state->sprites[actor];

  return (CaromSpriteView){
    .kind = carom_sprite_get_kind (actor),
    .number = carom_sprite_get_number (actor),
    .is_in_play = carom_flight_state_is_in_play (state, actor),
    .is_gliding = carom_sprite_is_gliding (sprite),
    .position = from_spot (sprite->position),
    .previous = from_spot (sprite->previous),
    .heading = sprite->heading,
    .shape = sprite->shape,
    .tint = sprite->tint,
    .glide = { from_spot (sprite->from), from_spot (sprite->to), sprite->elapsed,
               sprite->duration },
    .box = get_box (actor, sprite->position),
    .mask = carom_sprite_get_mask (actor),
  };
}

static CaromAxisWrap
read_axis_wrap (CaromFixed before, gint64 step, CaromFixed after, int size)
{
  return (CaromAxisWrap){ before + step != after, carom_fixed_to_double (before),
                          (double) step / CAROM_FIXED_ONE, carom_fixed_to_double (after), size };
}

static CaromWrapView
read_wrap (const CaromMotion *motion)
{
  return (CaromWrapView){
    motion->wrap_frame,
    read_axis_wrap (motion->wrap_from.x, motion->wrap_step.x, motion->wrap_to.x,
                    CAROM_SCREEN_WIDTH),
    read_axis_wrap (motion->wrap_from.y, motion->wrap_step.y, motion->wrap_to.y,
                    CAROM_SCREEN_HEIGHT),
  };
}

static void
read_trail (CaromShipView *ship, const CaromMotion *motion)
{
  ship->n_trail_points = MIN (motion->n_moves + 1, CAROM_FLIGHT_TRAIL_LENGTH);
  for (guint i = 0; i < ship->n_trail_points; i++)
    {
      const guint move = motion->n_moves + 1 - ship->n_trail_points + i;
      const CaromFootprint *footprint = &motion->trail[move % CAROM_FLIGHT_TRAIL_LENGTH];

      ship->trail[i] = (CaromTrailPoint){ from_spot (footprint->position), footprint->has_wrapped };
    }
}

static void
read_ship (CaromShipView *ship, const CaromFlightState *state)
{
  ship->heading = state->sprites[CAROM_SHIP_ACTOR].heading;
  ship->nose = from_spot (
      (CaromFixedPoint){ carom_fixed_cos (ship->heading), carom_fixed_sin (ship->heading) });
  ship->speed = state->motion.speed;
  ship->from = from_spot (state->motion.from);
  ship->step = ship->sum = ship->velocity = from_legs (state->motion.step);
  ship->wrap = read_wrap (&state->motion);
  read_trail (ship, &state->motion);
}

static double
find_shared_middle (double a, double a_size, double b, double b_size)
{
  return (MAX (a, b) + MIN (a + a_size, b + b_size)) / 2;
}

static CaromClashView
read_clash (const CaromClash *clash)
{
  const CaromHitBox a = get_box (clash->actors[0], clash->spots[0]);
  const CaromHitBox b = get_box (clash->actors[1], clash->spots[1]);

  return (CaromClashView){
    .frame = clash->frame,
    .actors = { clash->actors[0], clash->actors[1] },
    .masks = { carom_sprite_get_mask (clash->actors[0]), carom_sprite_get_mask (clash->actors[1]) },
    .boxes = { a, b },
    .is_swept = clash->is_swept,
    .place = { find_shared_middle (a.x, a.size, b.x, b.size),
               find_shared_middle (a.y, a.size, b.y, b.size) },
  };
}

static double
find_gap (double a, double a_size, double b, double b_size)
{
  const double gap = MAX (a, b) - MIN (a + a_size, b + b_size);

  return MAX (gap, 0);
}

static CaromMissView
read_miss (const CaromApproach *approach, guint bullet)
{
  const CaromHitBox a = get_box (bullet, approach->spots[0]);
  const CaromHitBox b = get_box (approach->rock, approach->spots[1]);

  return (CaromMissView){
    .frame = approach->frame,
    .actors = { bullet, approach->rock },
    .boxes = { a, b },
    .gap = { find_gap (a.x, a.size, b.x, b.size), find_gap (a.y, a.size, b.y, b.size) },
  };
}

static CaromReadouts
read_readouts (const CaromGame *game)
{
  return (CaromReadouts){
    .score = game->score,
    .shots = game->shots,
    .collisions = game->collisions,
    .accuracy = carom_game_get_accuracy (game),
    .rocks = carom_game_count_rocks (game),
    .hits_to_go =
        game->level < CAROM_N_ROCKS ? game->level - MIN (game->level_hits, game->level) : 0,
  };
}

static void
read_game (CaromFlightView *view, const CaromGame *game)
{
  CaromShipView *ship = &view->ship;

  ship->old_velocity = from_spot (game->old_velocity);
  ship->thrust = from_spot (game->thrust);
  ship->sum =
      (CaromPair){ ship->old_velocity.x + ship->thrust.x, ship->old_velocity.y + ship->thrust.y };
  ship->velocity = from_spot (game->velocity);

  view->readouts = read_readouts (game);
  for (guint i = 0; i < CAROM_FLIGHT_RECENT_HITS && game->hits[i].frame > 0; i++)
    view->hits[view->n_hits++] = read_clash (&game->hits[i]);
  if (game->contact.frame > 0)
    view->contact = read_clash (&game->contact);
  for (guint i = 0; i < CAROM_N_BULLETS; i++)
    if (game->approaches[i].frame > 0)
      view->misses[i] = read_miss (&game->approaches[i], CAROM_FIRST_BULLET + i);
}

void
carom_flight_view_read (CaromFlightView *view, const CaromCursor *cursor)
{
  const CaromFlightState *state = cursor->state;

  *view = (CaromFlightView){
    .frame = state->frame,
    .line = state->step.line,
    .actor = state->step.actor,
    .buttons = state->buttons,
    .n_sprites = carom_simulation_get_n_actors (cursor->simulation),
    .is_game = CAROM_IS_ASTEROID (cursor->simulation),
  };
  read_ship (&view->ship, state);
  for (guint actor = 0; actor < view->n_sprites; actor++)
    view->sprites[actor] = read_sprite (state, actor);

  if (view->is_game)
    read_game (view, &state->game);
  else
    {
      view->sprites[CAROM_SHIP_ACTOR].box.size = 0;
      view->sprites[CAROM_SHIP_ACTOR].mask = 0;
    }
}
