/* Where a program differs from the exact result. */

#pragma once

#include "ui/plot/plot.h"

/* As stripes, under the figure. */
void carom_plot_wrong_areas (const CaromPlot *plot, const CaromWrongPlaces *places);

/* Lines as bands and points as crosses, over the figure, whose own bands would hide them. */
void carom_plot_wrong_marks (const CaromPlot *plot, const CaromWrongPlaces *places);
