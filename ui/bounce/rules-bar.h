/* The controls for how balls move: how fast, and whether a pixel at a time. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_RULES_BAR (carom_rules_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaromRulesBar, carom_rules_bar, CAROM, RULES_BAR, CaromPanel)
