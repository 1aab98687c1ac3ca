/* A switch for each overlay. It emits "changed" when the user throws one. */

#pragma once

#include "ui/paint/ball-painter.h"

#include <adwaita.h>

#define CAROM_TYPE_OVERLAY_SWITCHES (carom_overlay_switches_get_type ())
G_DECLARE_FINAL_TYPE (CaromOverlaySwitches, carom_overlay_switches, CAROM, OVERLAY_SWITCHES, AdwBin)

CaromOverlays carom_overlay_switches_get (CaromOverlaySwitches *self);
