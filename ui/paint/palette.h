/* The colours that painters use, named by what they are for, so that a theme can change them. */

#pragma once

#include "core/bounce/fates.h"
#include "core/bounce/rule-private.h"
#include "core/sim/vocabulary.h"

/* 0xRRGGBB. */
typedef guint32 CaromColor;

typedef struct
{
  CaromColor backdrop; /* Around the maze. */
  CaromColor floor;
  CaromColor wall;
  CaromColor grid;

  CaromColor paper; /* Behind text, and text on a strong colour. */
  CaromColor ink;
  CaromColor faint_ink;

  CaromColor ball;
  CaromColor accent; /* The selected ball, and whatever is lit. */
  CaromColor warning;
  CaromColor fault;
  CaromColor probes[CAROM_N_PROBES];
  CaromColor ghost;
  CaromColor light; /* Of a guard's lamp. */
  CaromColor
      fates[CAROM_N_FATES]; /* The faults are light in every style, a ground for dark signs. */

  gboolean outlines_walls; /* An exercise's walls are then a tint within a line, and not solid. */
} CaromPalette;

const CaromPalette *carom_palette_get (gboolean is_dark, gboolean high_contrast);

/* The light palette as it spares toner, for the exercises on a whole class's paper. */
const CaromPalette *carom_palette_get_sparing (void);

CaromColor carom_palette_get_severity (const CaromPalette *palette, CaromSeverity severity);
/* The light of a guard who sees a ball. */
CaromColor carom_palette_get_alarm (const CaromPalette *palette);

/* From all of @a at 0 to all of @b at 1. */
CaromColor carom_color_mix (CaromColor a, CaromColor b, double share);
