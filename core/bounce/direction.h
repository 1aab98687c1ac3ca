/* The eight directions in which a ball can move, and how tables number them. */

#pragma once

#include "core/base/public.h"

G_BEGIN_DECLS

/* Clockwise on a screen, where y grows downwards. The values are the eight-way numbers. */
typedef enum
{
  CAROM_DIRECTION_NONE,
  CAROM_DIRECTION_LEFT,
  CAROM_DIRECTION_LEFT_UP,
  CAROM_DIRECTION_UP,
  CAROM_DIRECTION_RIGHT_UP,
  CAROM_DIRECTION_RIGHT,
  CAROM_DIRECTION_RIGHT_DOWN,
  CAROM_DIRECTION_DOWN,
  CAROM_DIRECTION_LEFT_DOWN,
} CaromDirection;

/* How many directions are in use. Four ways are left, up, right and down, numbered 1 to 4. */
typedef enum
{
  CAROM_FOUR_WAYS = 4,
  CAROM_EIGHT_WAYS = 8,
} CaromWays;

/* One pixel's step: -1, 0 or 1. */
CAROM_PUBLIC int carom_direction_get_dx (CaromDirection direction);
CAROM_PUBLIC int carom_direction_get_dy (CaromDirection direction);

/* The number that tables and traces show. 0 stands for none, and for a diagonal in four ways. */
CAROM_PUBLIC int carom_direction_to_number (CaromDirection direction, CaromWays ways);

/* CAROM_DIRECTION_NONE unless @number is from 1 to @ways. */
CAROM_PUBLIC CaromDirection carom_direction_from_number (int number, CaromWays ways);

G_END_DECLS
