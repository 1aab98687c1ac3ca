/* The CaromPage of figures. It works out the open one, and hands that to its parts. */

#pragma once

#include "ui/common/mode-bin.h"

#define CAROM_TYPE_GEOMETRY_PAGE (carom_geometry_page_get_type ())
G_DECLARE_FINAL_TYPE (CaromGeometryPage, carom_geometry_page, CAROM, GEOMETRY_PAGE, CaromModeBin)
