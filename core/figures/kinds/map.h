/* MAP's values and handles. A handle's y is 0 on the input line and 1 on the other. */

#pragma once

#include "core/figures/figure.h"

/* The handles are the values, and then the result. */
enum
{
  CAROM_MAP_X1,
  CAROM_MAP_X2,
  CAROM_MAP_X3,
  CAROM_MAP_Y1,
  CAROM_MAP_Y3,
  CAROM_MAP_Y2,
};

static inline CaromMapInput
carom_figure_get_map_input (const CaromFigure *figure)
{
  return (CaromMapInput){ figure->values[0], figure->values[1], figure->values[2],
                          figure->values[3], figure->values[4] };
}
