/* What a figure's description is written with. Only the files in this folder include it. */

#pragma once

#include "core/figures/comparison.h"
#include "core/figures/figure-test.h"
#include "core/figures/findings.h"
#include "core/figures/handles.h"
#include "core/figures/presets.h"
#include "core/figures/working-private.h"
#include "core/geometry/notation.h"
#include "core/geometry/scratch.h"
#include "core/predict/predict-figure.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Of the figure that is in scope. */
#define POINT(index) carom_figure_get_point (figure, index)
