/* Scales its child down a little when it is too wide for its room, for rows that must not wrap. It
 * asks for enough width that the text stays readable, and is as high as its child. */

#pragma once

#include <adwaita.h>

#define CAROM_TYPE_SQUEEZE_BIN (carom_squeeze_bin_get_type ())
G_DECLARE_FINAL_TYPE (CaromSqueezeBin, carom_squeeze_bin, CAROM, SQUEEZE_BIN, AdwBin)
