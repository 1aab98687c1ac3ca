/* Asteroid's sounds, worked out sample by sample. */

#pragma once

#include <glib.h>

/* Samples a second. */
#define CAROM_SOUND_RATE 22050

typedef enum
{
  CAROM_SOUND_FIRE,
  CAROM_SOUND_HIT,
  CAROM_N_SOUNDS,
} CaromSound;

/* One channel, as an array of gint16. */
GArray *carom_sound_synthesize (CaromSound sound);
