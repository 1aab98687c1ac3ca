/* The events on the timeline. Activating one goes to its moment. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_EVENT_LIST (carom_event_list_get_type ())
G_DECLARE_FINAL_TYPE (CaromEventList, carom_event_list, CAROM, EVENT_LIST, CaromPanel)
