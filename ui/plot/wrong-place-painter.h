/* Where a program differs from the exact result. */

#pragma once

#include "ui/plot/plot.h"

/* Areas are striped and lines are banded, under the figure. */
void carom_plot_wrong_spans (const CaromPlot *plot, const CaromWrongPlaces *places);

/* Single points are crosses, over it. */
void carom_plot_wrong_dots (const CaromPlot *plot, const CaromWrongPlaces *places);
