/* A popover in which to choose a direction. Signal:
 *
 *   chosen (CaromDirection)    none for the button in the middle
 */

#pragma once

#include "core/bounce/direction-private.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_COMPASS (carom_compass_get_type ())
G_DECLARE_FINAL_TYPE (CaromCompass, carom_compass, CAROM, COMPASS, GtkPopover)

/* Until it has a label, there is no button in the middle. */
void carom_compass_set_middle (CaromCompass *self, const char *label);
void carom_compass_point (CaromCompass *self, CaromWays ways, CaromDirection direction);
