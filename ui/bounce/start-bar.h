/* The selected ball's start as values to type, with buttons to add, remove and scatter balls. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_START_BAR (carom_start_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaromStartBar, carom_start_bar, CAROM, START_BAR, CaromPanel)
