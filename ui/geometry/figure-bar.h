/* The choice of figure, and of its axes and snapping. */

#pragma once

#include "core/figures/album.h"

#include <adwaita.h>

#define CAROM_TYPE_FIGURE_BAR (carom_figure_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaromFigureBar, carom_figure_bar, CAROM, FIGURE_BAR, AdwBin)

/* Call it on each of the album's changes. */
void carom_figure_bar_show (CaromFigureBar *self, CaromAlbum *album);
