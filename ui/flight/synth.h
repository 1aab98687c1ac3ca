/* Asteroid's sounds, worked out as WAV files. */

#pragma once

#include <glib.h>

typedef enum
{
  CAROM_SOUND_FIRE,
  CAROM_SOUND_HIT,
  CAROM_N_SOUNDS,
} CaromSound;

GString *carom_sound_synthesize (CaromSound sound);
