/* The bar that plays and steps, with the timeline. It drives the debugger's clock. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_TRANSPORT (carom_transport_get_type ())
G_DECLARE_FINAL_TYPE (CaromTransport, carom_transport, CAROM, TRANSPORT, CaromPanel)

/* Opens the field in which the user types a frame. */
void carom_transport_ask_for_frame (CaromTransport *self);
