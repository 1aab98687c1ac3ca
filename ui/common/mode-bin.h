/* A widget whose template can bind to its window's mode, through the property "mode". One that is
 * not given a mode takes that of the nearest such widget above it, on joining a window. */

#pragma once

#include "ui/common/mode.h"

#include <adwaita.h>

#define CAROM_RESOURCE(path) "/app/carom/Carom/" path

#define CAROM_TYPE_MODE_BIN (carom_mode_bin_get_type ())
G_DECLARE_DERIVABLE_TYPE (CaromModeBin, carom_mode_bin, CAROM, MODE_BIN, AdwBin)

struct _CaromModeBinClass
{
  AdwBinClass parent_class;
};

/* NULL in a window that has no mode. */
CaromMode *carom_widget_get_mode (GtkWidget *widget);

/* The least size of text in a widget's picture, in pixels. It is 0 outside a presentation. */
double carom_widget_get_least_text (GtkWidget *widget);
