/* What a presenter's clicker does. It gives a window the actions forward and back, and for the keys
 * that mean something else outside a presentation: slide-forward, slide-back and blank. */

#pragma once

#include "ui/common/mode.h"

#include <gtk/gtk.h>

/* @window owns @mode. */
void carom_add_clicker (GtkApplicationWindow *window, CaromMode *mode);
