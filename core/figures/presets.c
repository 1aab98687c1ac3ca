#include "core/figures/presets.h"

#define SCREEN_WIDTH 256
#define SCREEN_HEIGHT 192

const CaromPreset *
carom_presets_get (CaromFigureKind kind)
{
  return carom_figure_types[kind]->presets;
}

CaromFigure *
carom_preset_load (CaromFigureKind kind, guint index)
{
  return carom_figure_parse (kind, carom_presets_get (kind)[index].values, NULL);
}

CaromFigure *
carom_figure_new_random (CaromFigureKind kind, GRand *rand)
{
  CaromFigure *figure = carom_preset_load (kind, 0);

  for (guint i = 0; i < 2 * carom_figure_get_n_points (figure); i++)
    mpq_set_si (figure->values[i],
                g_rand_int_range (rand, 0, i % 2 == 0 ? SCREEN_WIDTH : SCREEN_HEIGHT), 1);
  return figure;
}
