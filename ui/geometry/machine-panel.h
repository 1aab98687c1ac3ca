/* What doubles and fixed point make of LOR or MAP, and for LOR the magnified doubles around P. */

#pragma once

#include "core/figures/figure.h"

#include <adwaita.h>

#define CAROM_TYPE_MACHINE_PANEL (carom_machine_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaromMachinePanel, carom_machine_panel, CAROM, MACHINE_PANEL, AdwBin)

/* With no @figure, the answers are hidden. */
void carom_machine_panel_show (CaromMachinePanel *self, const CaromFigure *figure,
                               gboolean has_y_up);
