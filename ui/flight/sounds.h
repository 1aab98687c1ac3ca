/* A switch for Asteroid's sounds, which it plays for each shot and hit during play. It emits
 * "sounded" for each. Without a sound device, the game is silent. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_SOUNDS (carom_sounds_get_type ())
G_DECLARE_FINAL_TYPE (CaromSounds, carom_sounds, CAROM, SOUNDS, CaromPanel)
