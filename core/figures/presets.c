#include "core/figures/presets.h"

#include <glib/gi18n-lib.h>

#define SCREEN_WIDTH 256
#define SCREEN_HEIGHT 192

static const CaromPreset map_presets[] = {
  { N_ ("Celsius to Fahrenheit"), "0 25 100 32 212" },
  { N_ ("Beyond the End"), "0 15 10 2 8" },
  { N_ ("Before the Start"), "4 1 10 6 9" },
  { N_ ("A Reversed Range"), "0 3 10 12 2" },
  { N_ ("An Empty Input Range"), "4 7 4 0 10" },
  { N_ ("An Empty Output Range"), "0 3 10 6 6" },
  { N_ ("A Third, Which Machines Round"), "0 1 3 0 3", TRUE },
  { NULL },
};

static const CaromPreset lor_presets[] = {
  { N_ ("A Positive Sign"), "2 6 8 3 4 2" },
  { N_ ("A Negative Sign"), "2 6 8 3 6 7" },
  { N_ ("On the Line"), "2 6 8 3 6 4" },
  { N_ ("On the Line, Beyond B"), "2 6 8 3 10 2" },
  { N_ ("A Line of No Length"), "3 4 3 4 7 2" },
  { N_ ("Decimals That Doubles Miss"), "0 0 0.1 0.3 0.3 0.9", TRUE },
  { N_ ("A Straight Line Turns Ragged"), "23 27.5 13 15.5 3 3.5", TRUE },
  { N_ ("Too Large for Fixed Point"), "0 0 900 800 700 100", TRUE },
  { NULL },
};

static const CaromPreset heading_presets[] = {
  { N_ ("Three, Four, Five"), "4 3 8 6" },
  { N_ ("Along the x Axis"), "4 4 9 4" },
  { N_ ("A Diagonal"), "6 3 2 7" },
  { N_ ("Three Quarters of a Turn"), "4 7 4 2" },
  { N_ ("Almost a Full Turn"), "1 4 11 3" },
  { N_ ("No Distance"), "4 4 4 4" },
  { NULL },
};

static const CaromPreset offset_presets[] = {
  { N_ ("The Perpendicular"), "5 4 11 7 4 90" },
  { N_ ("The Other Perpendicular"), "5 4 11 7 4 -90" },
  { N_ ("A Small Offset"), "5 4 11 7 4 30" },
  { N_ ("Straight Behind"), "5 4 11 7 4 180" },
  { N_ ("No Radius"), "5 4 11 7 0 90" },
  { N_ ("No Heading"), "5 4 5 4 4 90" },
  { NULL },
};

static const CaromPreset cone_presets[] = {
  { N_ ("Inside"), "4 5 10 2 10 8 9 5" },
  { N_ ("Behind the Apex"), "4 5 10 2 10 8 0 5" },
  { N_ ("On a Ray"), "4 5 10 2 10 8 8 3" },
  { N_ ("On a Ray’s Line, but Behind"), "4 5 10 2 10 8 0 7" },
  { N_ ("Exactly 180°"), "5 4 10 4 1 4 6 7" },
  { N_ ("Wider Than 180°"), "4 5 10 8 10 2 4 1" },
  { N_ ("No Width"), "4 5 8 3 10 2 8 6" },
  { N_ ("An Arm of No Length"), "4 5 4 5 10 8 9 5" },
  { NULL },
};

static const CaromPreset triangle_presets[] = {
  { N_ ("The Article’s Triangle"), "128 30 18 135 228 100 128 96" },
  { N_ ("The Other Winding"), "128 30 228 100 18 135 128 96" },
  { N_ ("Outside"), "6 1 1 7 11 6 2 2" },
  { N_ ("On an Edge"), "6 1 0 7 11 6 3 4" },
  { N_ ("On a Corner"), "6 1 1 7 11 6 11 6" },
  { N_ ("Flat, With P on It"), "1 6 5 4 9 2 3 5" },
  { N_ ("Flat, With P Beyond It"), "1 6 3 5 7 3 11 1" },
  { NULL },
};

static const CaromPreset cross_presets[] = {
  { N_ ("Crossing"), "2 6 8 3 4 2 6 7" },
  { N_ ("Apart"), "2 6 8 3 7 5 9 8" },
  { N_ ("Parallel"), "2 6 8 3 4 7 10 4" },
  { N_ ("An End on the Other Segment"), "2 6 8 3 4 2 6 4" },
  { N_ ("Overlapping"), "2 6 8 3 4 5 10 2" },
  { N_ ("End to End, in Line"), "2 6 8 3 8 3 10 2" },
  { N_ ("In Line, With a Gap"), "2 6 6 4 8 3 12 1" },
  { N_ ("A Segment of No Length"), "2 6 8 3 4 5 4 5" },
  { NULL },
};

const CaromPreset *
carom_presets_get (CaromFigureKind kind)
{
  static const CaromPreset *const presets[CAROM_N_FIGURES] = {
    map_presets,  lor_presets,      heading_presets, offset_presets,
    cone_presets, triangle_presets, cross_presets,
  };

  return presets[kind];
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
