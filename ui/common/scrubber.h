/* The timeline: a slider under the marks of events and bookmarks. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_SCRUBBER (carom_scrubber_get_type ())
G_DECLARE_FINAL_TYPE (CaromScrubber, carom_scrubber, CAROM, SCRUBBER, CaromPanel)
