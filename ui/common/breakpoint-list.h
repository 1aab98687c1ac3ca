/* The scene's breakpoints, each with its switch. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_BREAKPOINT_LIST (carom_breakpoint_list_get_type ())
G_DECLARE_FINAL_TYPE (CaromBreakpointList, carom_breakpoint_list, CAROM, BREAKPOINT_LIST,
                      CaromPanel)
