/* A switch for Asteroid's sounds, which it plays for each shot and hit during play. It emits
 * "sounded" for each. Without a way to play audio, GTK's media streams stay silent. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_SOUNDS (carom_sounds_get_type ())
G_DECLARE_FINAL_TYPE (CaromSounds, carom_sounds, CAROM, SOUNDS, CaromPanel)
