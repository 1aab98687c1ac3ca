/* Shows the debugger's notices as toasts over its child. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_NOTICES (carom_notices_get_type ())
G_DECLARE_FINAL_TYPE (CaromNotices, carom_notices, CAROM, NOTICES, CaromPanel)
