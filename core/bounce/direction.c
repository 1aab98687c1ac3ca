#include "core/base/error.h"
#include "core/base/text.h"
#include "core/bounce/direction-private.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *name;
  const char *reversed_name;
} names[CAROM_N_DIRECTIONS + 1] = {
  { N_ ("none") },
  { N_ ("left") },
  { N_ ("left-up"), "up-left" },
  { N_ ("up") },
  { N_ ("right-up"), "up-right" },
  { N_ ("right") },
  { N_ ("right-down"), "down-right" },
  { N_ ("down") },
  { N_ ("left-down"), "down-left" },
};

int
carom_direction_get_dx (CaromDirection direction)
{
  g_return_val_if_fail (direction <= CAROM_N_DIRECTIONS, 0);

  return carom_direction_steps[direction].x;
}

int
carom_direction_get_dy (CaromDirection direction)
{
  g_return_val_if_fail (direction <= CAROM_N_DIRECTIONS, 0);

  return carom_direction_steps[direction].y;
}

int
carom_direction_to_number (CaromDirection direction, CaromWays ways)
{
  if (ways == CAROM_EIGHT_WAYS)
    return (int) direction;
  return direction % 2 == 1 ? ((int) direction + 1) / 2 : 0;
}

CaromDirection
carom_direction_from_number (int number, CaromWays ways)
{
  if (number < 1 || number > (int) ways)
    return CAROM_DIRECTION_NONE;
  return ways == CAROM_EIGHT_WAYS ? number : 2 * number - 1;
}

CaromDirection
carom_direction_from_step (CaromPixel step)
{
  for (CaromDirection direction = 1; direction <= CAROM_N_DIRECTIONS; direction++)
    if (carom_direction_steps[direction].x == step.x &&
        carom_direction_steps[direction].y == step.y)
      return direction;
  return CAROM_DIRECTION_NONE;
}

const char *
carom_direction_get_name (CaromDirection direction)
{
  return names[direction].name;
}

const char *
carom_direction_get_label (CaromDirection direction)
{
  return _ (names[direction].name);
}

CaromDirection
carom_direction_fit (CaromDirection direction, CaromWays ways)
{
  const gboolean is_diagonal = direction != CAROM_DIRECTION_NONE && direction % 2 == 0;

  return ways == CAROM_FOUR_WAYS && is_diagonal ? direction - 1 : direction;
}

static CaromDirection
find_by_name (const char *text)
{
  g_autofree char *name = g_strdelimit (g_strstrip (g_ascii_strdown (text, -1)), "/_ ", '-');

  for (CaromDirection direction = CAROM_DIRECTION_LEFT; direction <= CAROM_N_DIRECTIONS;
       direction++)
    if (g_str_equal (name, names[direction].name) ||
        g_strcmp0 (name, names[direction].reversed_name) == 0)
      return direction;
  return CAROM_DIRECTION_NONE;
}

gboolean
carom_direction_parse (const char *text, CaromWays ways, CaromDirection *direction, GError **error)
{
  int number = 0;

  if (carom_text_to_int (text, 1, (int) ways, &number, NULL))
    *direction = carom_direction_from_number (number, ways);
  else
    *direction = find_by_name (text);
  return *direction != CAROM_DIRECTION_NONE || carom_direction_reject (text, ways, error);
}

gboolean
carom_direction_reject (const char *text, CaromWays ways, GError **error)
{
  g_autofree char *excerpt = carom_text_excerpt (text);

  return carom_reject (error, _ ("“%s” is not a direction; use 1 to %d, or a name such as “left”"),
                       excerpt, (int) ways);
}
