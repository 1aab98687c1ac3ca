/* The page of figures. It works out the open one, and hands that to its parts. */

#pragma once

#include "core/figures/figure-store.h"

#include <adwaita.h>

#define CAROM_TYPE_GEOMETRY_PAGE (carom_geometry_page_get_type ())
G_DECLARE_FINAL_TYPE (CaromGeometryPage, carom_geometry_page, CAROM, GEOMETRY_PAGE, AdwBin)

/* It must have one before it is shown. It is a CaromPage too. */
void carom_geometry_page_set_figures (CaromGeometryPage *self, CaromFigureStore *figures);
