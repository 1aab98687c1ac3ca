/* The arena's page: its picture and tools, with the words and details of the selected ball. */

#pragma once

#include "ui/common/debug-page.h"

#define CAROM_TYPE_ARENA_PAGE (carom_arena_page_get_type ())
G_DECLARE_FINAL_TYPE (CaromArenaPage, carom_arena_page, CAROM, ARENA_PAGE, CaromDebugPage)
