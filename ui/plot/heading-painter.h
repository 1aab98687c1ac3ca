/* The parts of Heading's picture that Offset and the unit circle draw too. */

#pragma once

#include "core/figures/kinds/heading.h"
#include "ui/plot/plot.h"

/* For an arc that stays well inside the circle about O through @rim. */
double carom_plot_get_arc_radius (const CaromPlot *plot, CaromPoint rim);

void carom_plot_heading (CaromPlot *plot, CaromHeading heading, double radius);

void carom_plot_heading_legs (CaromPlot *plot);
void carom_plot_distance (CaromPlot *plot);

/* The unit circle at any size, with the heading's cosine and sine. Returns the point on it. */
CaromPoint carom_plot_unit_step (CaromPlot *plot, CaromPoint centre, double radius,
                                 CaromHeading heading);
