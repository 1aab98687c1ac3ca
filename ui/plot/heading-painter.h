/* The arc of a heading about O, which Offset draws too. */

#pragma once

#include "core/figures/kinds/heading.h"
#include "ui/plot/plot.h"

/* For an arc that stays well inside the circle about O through @rim. */
double carom_plot_get_arc_radius (const CaromPlot *plot, CaromPoint rim);

void carom_plot_heading (CaromPlot *plot, CaromHeading heading, double radius);
