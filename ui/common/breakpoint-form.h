/* Adds a breakpoint: one of the simulation's ready-made kinds, or a typed condition. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_BREAKPOINT_FORM (carom_breakpoint_form_get_type ())
G_DECLARE_FINAL_TYPE (CaromBreakpointForm, carom_breakpoint_form, CAROM, BREAKPOINT_FORM,
                      CaromPanel)
