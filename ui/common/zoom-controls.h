/* Buttons that zoom a game's screen, and a switch that follows the selected object. They use the
 * window's "view" actions. */

#pragma once

#include <adwaita.h>

#define CAROM_TYPE_ZOOM_CONTROLS (carom_zoom_controls_get_type ())
G_DECLARE_FINAL_TYPE (CaromZoomControls, carom_zoom_controls, CAROM, ZOOM_CONTROLS, AdwBin)
