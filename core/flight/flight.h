/* The two small games, Ship and Asteroid, as simulations for the debugger. Either is called a
 * flight. docs/game-rules.md has their rules. */

#pragma once

#include "core/sim/simulation.h"

#define CAROM_SCREEN_WIDTH 256
#define CAROM_SCREEN_HEIGHT 192

#define CAROM_N_BULLETS 20
#define CAROM_N_ROCKS 50
#define CAROM_N_ROCK_SHAPES 4
#define CAROM_N_ROCK_TINTS 16
/* Asteroid holds each component of the velocity within this many pixels a frame. */
#define CAROM_MAX_VELOCITY 5

/* The actors are the sprites. The ship simulation has only the first. */
#define CAROM_SHIP_ACTOR 0
#define CAROM_FIRST_BULLET 1
#define CAROM_FIRST_ROCK (CAROM_FIRST_BULLET + CAROM_N_BULLETS)
#define CAROM_N_SPRITES (CAROM_FIRST_ROCK + CAROM_N_ROCKS)

#define CAROM_FLIGHT_TRAIL_LENGTH 64
#define CAROM_FLIGHT_RECENT_HITS 6

#define CAROM_DEFAULT_SEED 1
#define CAROM_MAX_SEED G_MAXINT32

typedef enum
{
  CAROM_SPRITE_SHIP,
  CAROM_SPRITE_BULLET,
  CAROM_SPRITE_ROCK,
} CaromSpriteKind;

/* The ship simulation has only the wrap. */
typedef enum
{
  CAROM_FLIGHT_EVENT_NONE = CAROM_NO_EVENT,
  CAROM_FLIGHT_EVENT_WRAP,
  CAROM_FLIGHT_EVENT_FIRE,
  CAROM_FLIGHT_EVENT_HIT,
  CAROM_FLIGHT_EVENT_CONTACT,
} CaromFlightEvent;

/* The sub-steps. The ship simulation has only those up to the move. */
typedef enum
{
  CAROM_FLIGHT_LINE_END = CAROM_LINE_END_OF_FRAME,
  CAROM_FLIGHT_LINE_STEER,
  CAROM_FLIGHT_LINE_PUSH,  /* The cos and sin legs: of the ship's step, or of Asteroid's thrust. */
  CAROM_FLIGHT_LINE_MOVE,  /* Raises the wrap. */
  CAROM_FLIGHT_LINE_GLIDE, /* The first of Asteroid's frame. It has no actor. */
  CAROM_FLIGHT_LINE_CLAMP, /* Between the push and the move. */
  CAROM_FLIGHT_LINE_CONTACT, /* Raises the contact. */
  CAROM_FLIGHT_LINE_FIRE,    /* Only while A is held. Raises the fire. */
  CAROM_FLIGHT_LINE_BULLET,  /* For each in flight. Raises the hit, with both still in place. */
  CAROM_FLIGHT_LINE_SCORE,   /* After a hit, sends both away. Its actor is the rock. */
  CAROM_FLIGHT_LINE_ROCK,    /* For each in play. */
  CAROM_FLIGHT_LINE_GROW,    /* Only in a frame with a hit. It has no actor. */
} CaromFlightLine;

typedef struct _CaromFlightState CaromFlightState;

#define CAROM_TYPE_FLIGHT (carom_flight_get_type ())
G_DECLARE_DERIVABLE_TYPE (CaromFlight, carom_flight, CAROM, FLIGHT, CaromSimulation)

struct _CaromFlightClass
{
  CaromSimulationClass parent_class;

  const CaromVocabulary *vocabulary;
  guint n_sprites;
  /* Runs a sub-step, once the frame is counted and its buttons are read. */
  CaromStep (*run_rule) (CaromFlightState *state);
};

#define CAROM_TYPE_SHIP (carom_ship_get_type ())
G_DECLARE_FINAL_TYPE (CaromShip, carom_ship, CAROM, SHIP, CaromFlight)

#define CAROM_TYPE_ASTEROID (carom_asteroid_get_type ())
G_DECLARE_FINAL_TYPE (CaromAsteroid, carom_asteroid, CAROM, ASTEROID, CaromFlight)

/* @type is CAROM_TYPE_SHIP, which has no use for @seed, or CAROM_TYPE_ASTEROID. Takes @tape, which
 * may be NULL for an empty one. */
CaromSimulation *carom_flight_new (GType type, guint32 seed, CaromTape *tape);

guint32 carom_flight_get_seed (CaromFlight *self);

static inline CaromSpriteKind
carom_sprite_get_kind (guint actor)
{
  if (actor >= CAROM_FIRST_ROCK)
    return CAROM_SPRITE_ROCK;
  return actor >= CAROM_FIRST_BULLET ? CAROM_SPRITE_BULLET : CAROM_SPRITE_SHIP;
}

/* Among those of its kind, from 1. */
static inline guint
carom_sprite_get_number (guint actor)
{
  return actor >= CAROM_FIRST_ROCK ? actor - CAROM_FIRST_ROCK + 1 : MAX (actor, 1);
}
