/* The open figure's numbers, to type. */

#pragma once

#include "core/figures/figure-store.h"

#include <adwaita.h>

#define CAROM_TYPE_VALUE_GRID (carom_value_grid_get_type ())
G_DECLARE_FINAL_TYPE (CaromValueGrid, carom_value_grid, CAROM, VALUE_GRID, AdwBin)

/* Call it on each of the store's changes. */
void carom_value_grid_show (CaromValueGrid *self, CaromFigureStore *figures);
