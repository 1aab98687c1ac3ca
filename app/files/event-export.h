#pragma once

#include "core/debug/debugger.h"

#include <adwaita.h>

/* Saves the run so far as CSV, on a thread. A dialog offers to cancel until it is done. */
void carom_export_events (GtkWindow *parent, CaromDebugger *debugger, GFile *file);
