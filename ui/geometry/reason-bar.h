/* Chooses among the reasons why a figure works. It is empty unless there are several. Signal:
 *
 *   chosen ()
 */

#pragma once

#include "core/figures/figure.h"

#include <adwaita.h>

#define CAROM_TYPE_REASON_BAR (carom_reason_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaromReasonBar, carom_reason_bar, CAROM, REASON_BAR, AdwBin)

/* Starts at the first of a figure's @reasons, without a signal. They may be NULL. */
void carom_reason_bar_offer (CaromReasonBar *self, const CaromReason *reasons);

void carom_reason_bar_choose (CaromReasonBar *self, const CaromReason *reason);
const CaromReason *carom_reason_bar_get_chosen (CaromReasonBar *self);
