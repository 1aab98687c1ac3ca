/* The arc of a heading about O, which Offset draws too. */

#pragma once

#include "core/figures/kinds/heading.h"
#include "ui/plot/plot.h"

#define CAROM_HEADING_ARC_RADIUS 58

void carom_plot_heading (CaromPlot *plot, CaromHeading heading);
