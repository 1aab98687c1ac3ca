/* The page of the ship or of Asteroid, whichever its debugger has. */

#pragma once

#include "ui/common/debug-page.h"

#define CAROM_TYPE_FLIGHT_PAGE (carom_flight_page_get_type ())
G_DECLARE_FINAL_TYPE (CaromFlightPage, carom_flight_page, CAROM, FLIGHT_PAGE, CaromDebugPage)
