/* What an arena is made of: its walls, balls and guards as they start. It is a plain value, so an
 * edit changes a copy. Coordinates are CaromFixed, and headings are whole degrees. */

#pragma once

#include "core/base/fixed.h"
#include "core/geometry/lattice.h"

#define CAROM_ARENA_WIDTH 256
#define CAROM_ARENA_HEIGHT 192

#define CAROM_ARENA_MAX_WALLS 500
#define CAROM_ARENA_MAX_BALLS 200
#define CAROM_ARENA_MAX_GUARDS 16
/* The screen's diagonal, which bounds a guard's range and patrol. */
#define CAROM_ARENA_MAX_LENGTH 320
#define CAROM_ARENA_MAX_TURN 30

typedef struct
{
  CaromLatticePoint a, b;
} CaromArenaWall;

typedef struct
{
  CaromLatticePoint position;
  int heading;
} CaromLaunch;

typedef struct
{
  CaromLatticePoint position;
  int heading; /* Of the middle of its cone. */
  int width;   /* Of its cone, from 1 to 359 degrees. */
  int range;   /* In pixels. */
  int turn;    /* Degrees a frame, clockwise. 0 if it patrols. */
  int patrol;  /* How many pixels it walks along its heading before it turns back. */
} CaromGuard;

typedef struct
{
  int speed; /* Whole pixels a frame. */
  guint n_walls, n_balls, n_guards;
  CaromArenaWall walls[CAROM_ARENA_MAX_WALLS];
  CaromLaunch balls[CAROM_ARENA_MAX_BALLS];
  CaromGuard guards[CAROM_ARENA_MAX_GUARDS];
} CaromArenaSetup;

/* These fail at the limit. */
gboolean carom_arena_setup_add_wall (CaromArenaSetup *setup, CaromArenaWall wall, GError **error);
gboolean carom_arena_setup_add_ball (CaromArenaSetup *setup, CaromLaunch ball, GError **error);
gboolean carom_arena_setup_add_guard (CaromArenaSetup *setup, CaromGuard guard, GError **error);

/* Fails for a wall of no length, or a ball that starts on a wall. */
gboolean carom_arena_setup_check (const CaromArenaSetup *setup, GError **error);

gboolean carom_arena_setups_share_walls (const CaromArenaSetup *a, const CaromArenaSetup *b);
gboolean carom_arena_setups_share_guards (const CaromArenaSetup *a, const CaromArenaSetup *b);
gboolean carom_arena_setup_equal (const CaromArenaSetup *a, const CaromArenaSetup *b);

/* From 0 to 359. */
static inline int
carom_heading_wrap (int degrees)
{
  return (degrees % 360 + 360) % 360;
}

/* The edges are on it. */
static inline gboolean
carom_arena_has_on_screen (CaromLatticePoint point)
{
  return point.x >= 0 && point.x <= CAROM_ARENA_WIDTH * CAROM_FIXED_ONE && point.y >= 0 &&
         point.y <= CAROM_ARENA_HEIGHT * CAROM_FIXED_ONE;
}
