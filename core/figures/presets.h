/* Each figure's special cases. */

#pragma once

#include "core/figures/figure.h"

struct _CaromPreset
{
  const char *title; /* Untranslated. */
  const char *values;
  gboolean is_about_machines;
};

/* The first is how the figure starts, and has a result if any has. They end in a NULL title. */
const CaromPreset *carom_presets_get (CaromFigureKind kind);
CaromFigure *carom_preset_load (CaromFigureKind kind, guint index);

/* With its points on whole pixels of the article's 256x192 screen. */
CaromFigure *carom_figure_new_random (CaromFigureKind kind, GRand *rand);
