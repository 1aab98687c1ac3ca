/* What goes with the map of every start: its totals, legend and choice of direction, or else the
 * progress towards them. It fits whatever room it is given. */

#pragma once

#include "core/bounce/edit/forecast.h"
#include "ui/common/mode-bin.h"
#include "ui/common/panel.h"

#define CAROM_TYPE_FATE_BAR (carom_fate_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaromFateBar, carom_fate_bar, CAROM, FATE_BAR, CaromModeBin)

/* Its controls use the actions page.fate-direction, page.hide-fates, page.cancel-fates and
 * page.resume-fates.
 */
void carom_fate_bar_show (CaromFateBar *self, CaromForecast *forecast, CaromDirection direction,
                          guint selected);
