#pragma once

#include "core/geometry/figure.h"

/* The figure's results as key=value pairs, the same in every locale. */
char *carom_calc_answer (const CaromFigure *figure);
