/* Shows its child whole in the room that it is given, by scaling it down if it must. It asks for no
 * room itself, so nothing around it moves when the child's text changes. Give it room with
 * min-height in the style sheet, where its name is "fit", or by letting it expand. */

#pragma once

#include <adwaita.h>

#define CAROM_TYPE_FIT_BIN (carom_fit_bin_get_type ())
G_DECLARE_FINAL_TYPE (CaromFitBin, carom_fit_bin, CAROM, FIT_BIN, AdwBin)
