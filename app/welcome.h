/* The line that tells a newcomer what Carom is, and starts the course. It goes for good once it has
 * been dismissed, or a lesson has been started. */

#pragma once

#include "ui/common/mode.h"

#include <gtk/gtk.h>

void carom_add_welcome (GtkWindow *window, CaromMode *mode);
