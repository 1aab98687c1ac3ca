/* Whether the flight is live or a replay, with the ways to take over and to start anew. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_FLIGHT_BAR (carom_flight_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaromFlightBar, carom_flight_bar, CAROM, FLIGHT_BAR, CaromPanel)
