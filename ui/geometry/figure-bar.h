/* The choice of figure, and of its axes and snapping. */

#pragma once

#include "core/figures/figure-store.h"

#include <adwaita.h>

#define CAROM_TYPE_FIGURE_BAR (carom_figure_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaromFigureBar, carom_figure_bar, CAROM, FIGURE_BAR, AdwBin)

/* Call it on each of the store's changes. */
void carom_figure_bar_show (CaromFigureBar *self, CaromFigureStore *figures);
