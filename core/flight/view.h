/* A flight at one moment, as plain records for painters and words. All of it is read from the
 * state, so a picture cannot disagree with the run.
 *
 * Lengths are pixels, as doubles that hold the run's 4096ths exactly. Headings are whole degrees,
 * clockwise from the x axis. Part of the way through a frame, what a later sub-step sets still has
 * its value from the frame before. */

#pragma once

#include "core/flight/flight.h"
#include "core/sim/cursor.h"

typedef struct
{
  double x, y;
} CaromPair;

/* From its corner, right and down. Its edges are part of it. */
typedef struct
{
  double x, y, size;
} CaromHitBox;

/* The position is MAP (0, elapsed, duration, from, to) on each axis, cut to a 4096th. */
typedef struct
{
  CaromPair from, to;
  guint elapsed, duration; /* In frames. Both are 0 for a sprite that was placed. */
} CaromGlideView;

typedef struct
{
  CaromSpriteKind kind;
  guint number; /* Among those of its kind, from 1. */
  /* The ship, a bullet in flight, or a rock that has been let in. The others wait off the screen,
   * where a bullet can still hit a rock. */
  gboolean is_in_play;
  gboolean is_gliding;
  CaromPair position; /* The centre of its picture, and the top left corner of its box. */
  CaromPair previous; /* Where this frame's glide took it from; else the same as the position. */
  int heading;        /* The ship's, or the ship's when the bullet left; 0 for a rock. */
  guint shape, tint;  /* A rock's: below CAROM_N_ROCK_SHAPES and CAROM_N_ROCK_TINTS. */
  CaromGlideView glide;
  CaromHitBox box; /* In the ship simulation, its size and the mask are 0. */
  guint mask;      /* Two sprites can hit if theirs share a bit. */
} CaromSpriteView;

static inline gboolean
carom_sprite_is_in_sight (const CaromSpriteView *sprite)
{
  const CaromPair at = sprite->position;

  return sprite->is_in_play && at.x >= 0 && at.x < CAROM_SCREEN_WIDTH && at.y >= 0 &&
         at.y < CAROM_SCREEN_HEIGHT;
}

/* after = (before + step) mod size, on one axis. */
typedef struct
{
  gboolean has_wrapped;
  double before, step, after;
  int size;
} CaromAxisWrap;

typedef struct
{
  guint frame; /* 0 if the ship has never wrapped. */
  CaromAxisWrap x, y;
} CaromWrapView;

typedef struct
{
  CaromPair position;
  gboolean has_wrapped; /* On its way here, so draw no line from the point before. */
} CaromTrailPoint;

typedef struct
{
  int heading;
  CaromPair nose; /* The cos and sin of the heading, from the table. */
  guint speed;    /* In 16ths of a pixel a frame. In Asteroid it is the thrust: 1 or 0. */
  CaromPair from; /* Where the step begins. */
  CaromPair step; /* What the latest move added, or the coming one once it is worked out. */

  /* Asteroid's: old_velocity + thrust = sum, which the clamp makes the velocity, and so the step.
   * In the ship simulation the first two are 0 and the others equal the step. */
  CaromPair old_velocity, thrust, sum, velocity;

  CaromWrapView wrap; /* The latest. */
  guint n_trail_points;
  CaromTrailPoint trail[CAROM_FLIGHT_TRAIL_LENGTH]; /* One a frame, the oldest first. */
} CaromShipView;

/* A bullet or the ship meeting a rock. */
typedef struct
{
  guint frame;     /* 0 for none. */
  guint actors[2]; /* The bullet or the ship, then the rock. */
  guint masks[2];
  /* Where the frame left them, if they touch there. Otherwise only the sweep caught them, and
   * these are where they first touched. */
  CaromHitBox boxes[2];
  gboolean is_swept;
  CaromPair place; /* The middle of what the boxes share. */
} CaromClashView;

/* Where a bullet that has hit nothing came nearest to a rock, among the frames that it has flown.
 */
typedef struct
{
  guint frame;     /* 0 for none. */
  guint actors[2]; /* The bullet, then the rock. */
  CaromHitBox boxes[2];
  CaromPair gap; /* Between the boxes. It is 0 on an axis where they meet. */
} CaromMissView;

typedef struct
{
  guint score;      /* HIT */
  guint shots;      /* SHOT, which starts at 1. */
  guint collisions; /* COL, in frames of contact. */
  guint accuracy;   /* In percent, rounded down. */
  guint rocks;      /* In play. */
  guint hits_to_go; /* Until one more joins them; 0 once all have. */
} CaromReadouts;

typedef struct
{
  guint frame;
  CaromFlightLine line; /* The last sub-step; the end for a whole frame. */
  guint actor;          /* Whose that was, or CAROM_NO_ACTOR. */
  CaromButtons buttons; /* All that are held in this frame, whether or not they count. */
  CaromShipView ship;
  guint n_sprites;
  CaromSpriteView sprites[CAROM_N_SPRITES]; /* By actor. */

  gboolean is_game; /* Asteroid. Otherwise the rest is 0. */
  CaromReadouts readouts;
  guint n_hits;
  CaromClashView hits[CAROM_FLIGHT_RECENT_HITS]; /* The newest first. */
  CaromClashView contact;                        /* The latest. */
  CaromMissView misses[CAROM_N_BULLETS];
} CaromFlightView;

/* @cursor is a flight's. */
void carom_flight_view_read (CaromFlightView *view, const CaromCursor *cursor);
