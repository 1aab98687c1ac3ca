/* A button for each tool and for the fate map, which use the actions page.tool and
 * page.fate-map. */

#pragma once

#include <adwaita.h>

#define CAROM_TYPE_TOOL_PALETTE (carom_tool_palette_get_type ())
G_DECLARE_FINAL_TYPE (CaromToolPalette, carom_tool_palette, CAROM, TOOL_PALETTE, AdwBin)
