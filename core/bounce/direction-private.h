/* Directions as steps between pixels, and by name. libcarom does not export these. */

#pragma once

#include "core/bounce/direction.h"

#define CAROM_N_DIRECTIONS 8

typedef struct
{
  int x, y;
} CaromPixel;

static const CaromPixel carom_direction_steps[CAROM_N_DIRECTIONS + 1] = {
  { 0, 0 }, { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 },
};

/* The direction whose step this is, or none. */
CaromDirection carom_direction_from_step (CaromPixel step);

/* The name in files and conditions, such as "right-up". */
const char *carom_direction_get_name (CaromDirection direction);

/* The name in the user's language. */
const char *carom_direction_get_label (CaromDirection direction);

/* In four ways, a diagonal becomes the direction just anticlockwise of it. */
CaromDirection carom_direction_fit (CaromDirection direction, CaromWays ways);

/* As files hold it: a number from 1 to @ways, or any name in any case: "right-up", "Up/Right". */
gboolean carom_direction_parse (const char *text, CaromWays ways, CaromDirection *direction,
                                GError **error);

/* Sets the error that says that @text is no direction, and returns FALSE. */
gboolean carom_direction_reject (const char *text, CaromWays ways, GError **error);
