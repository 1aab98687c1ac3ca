/* The settings of the chosen editing tool, and a hint on how to use it. It emits "changed". */

#pragma once

#include "ui/bounce/toolbox.h"

#define CAROM_TYPE_TOOL_OPTIONS (carom_tool_options_get_type ())
G_DECLARE_FINAL_TYPE (CaromToolOptions, carom_tool_options, CAROM, TOOL_OPTIONS, AdwBin)

void carom_tool_options_show (CaromToolOptions *self, CaromTool tool);
CaromBrush carom_tool_options_get_brush (CaromToolOptions *self);
