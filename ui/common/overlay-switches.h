/* A switch for each overlay. It emits "changed" when the user throws one. */

#pragma once

#include <adwaita.h>

#define CAROM_TYPE_OVERLAY_SWITCHES (carom_overlay_switches_get_type ())
G_DECLARE_FINAL_TYPE (CaromOverlaySwitches, carom_overlay_switches, CAROM, OVERLAY_SWITCHES, AdwBin)

/* Adds a switch for one bit. It starts on. */
void carom_overlay_switches_add (CaromOverlaySwitches *self, guint overlay, const char *label);

/* The bits whose switches are on. */
guint carom_overlay_switches_get (CaromOverlaySwitches *self);
void carom_overlay_switches_set (CaromOverlaySwitches *self, guint overlays);
