/* The flat state of a flight, and the rules that run it. */

#pragma once

#include "core/base/random.h"
#include "core/flight/sprite.h"

#define CAROM_TURN_DEGREES 3
/* A gun that has waited this many frames can fire. */
#define CAROM_RELOAD_FRAMES 6

/* In 4096ths, like a CaromFixed, but wide enough for any speed that the ship can reach. */
typedef struct
{
  gint64 x, y;
} CaromLegs;

typedef struct
{
  CaromFixedPoint position;
  gboolean has_wrapped;
} CaromFootprint;

typedef struct
{
  CaromLegs step;
  CaromLegs wrap_step;
  CaromFixedPoint from;
  CaromFixedPoint wrap_from, wrap_to;
  guint wrap_frame;
  guint speed;
  guint n_moves;
  CaromFootprint trail[CAROM_FLIGHT_TRAIL_LENGTH]; /* Move n is at n modulo the length. */
} CaromMotion;

/* What only Asteroid has. */
typedef struct
{
  CaromRandom random;
  CaromFixedPoint old_velocity, thrust, velocity;
  guint reload; /* Frames since the last shot, as far as they matter. */
  guint last_bullet;
  guint score, shots, collisions;
  guint level; /* The rocks that have been earned, which may be more than there are. */
  guint level_hits;
  guint touched; /* What the latest test of a box found, or CAROM_NO_ACTOR. */
  CaromClash hits[CAROM_FLIGHT_RECENT_HITS]; /* The newest first. */
  CaromClash contact;

  /* Of each bullet since it was last fired, unless it hit. No rule reads them. */
  CaromApproach approaches[CAROM_N_BULLETS];
} CaromGame;

struct _CaromFlightState
{
  CaromMotion motion;
  CaromGame game;
  guint frame; /* The latest one begun. */
  CaromButtons buttons;
  CaromStep step;        /* The last one run. */
  CaromSprite sprites[]; /* By actor. */
};

/* --- What the two share --- */

/* Puts the ship in the middle of a zeroed state. */
void carom_flight_state_start (CaromFlightState *state);
void carom_flight_state_turn (CaromFlightState *state, int degrees);
/* The legs of speed / 16 along the heading, rounded down. */
CaromLegs carom_flight_state_get_push (const CaromFlightState *state);
/* Adds the step to the ship's position, and wraps it. */
CaromFlightEvent carom_flight_state_move (CaromFlightState *state);

/* --- The rules. The caller counts the frames and reads the buttons. --- */

/* The one that counts of those that are held, or 0. */
CaromButtons carom_ship_choose_button (CaromButtons held);
CaromStep carom_ship_run_step (CaromFlightState *state);

void carom_asteroid_start (CaromFlightState *state, guint32 seed);
CaromStep carom_asteroid_run_step (CaromFlightState *state);

static inline guint
carom_game_count_rocks (const CaromGame *game)
{
  return MIN (game->level, CAROM_N_ROCKS);
}

static inline guint
carom_game_get_accuracy (const CaromGame *game)
{
  return (guint) ((guint64) game->score * 100 / game->shots);
}

gboolean carom_flight_state_is_in_play (const CaromFlightState *state, guint actor);
