/* A switch for each overlay. It emits "changed" when the user throws one. */

#pragma once

#include "core/catalog/page-view.h"

#include <adwaita.h>

#define CAROM_TYPE_OVERLAY_SWITCHES (carom_overlay_switches_get_type ())
G_DECLARE_FINAL_TYPE (CaromOverlaySwitches, carom_overlay_switches, CAROM, OVERLAY_SWITCHES, AdwBin)

/* Adds a switch for each overlay that has a label. They start on. */
void carom_overlay_switches_fill (CaromOverlaySwitches *self, const CaromOverlayName *overlays);

/* The bits whose switches are on. */
guint carom_overlay_switches_get (CaromOverlaySwitches *self);
void carom_overlay_switches_set (CaromOverlaySwitches *self, guint overlays);
