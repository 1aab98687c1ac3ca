/* The buttons that choose a tool. The shapes in which walls are drawn unfold when one is in use. */

#pragma once

#include "ui/bounce/toolbox.h"

#define CAROM_TYPE_TOOL_PALETTE (carom_tool_palette_get_type ())
G_DECLARE_FINAL_TYPE (CaromToolPalette, carom_tool_palette, CAROM, TOOL_PALETTE, AdwBin)

void carom_tool_palette_show (CaromToolPalette *self, CaromTool tool);
