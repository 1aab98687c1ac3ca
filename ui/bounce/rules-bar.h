/* The controls for the ways, the speed and the sweep. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_RULES_BAR (carom_rules_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaromRulesBar, carom_rules_bar, CAROM, RULES_BAR, CaromPanel)
