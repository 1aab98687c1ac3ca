/* The bounce debugger's page. It works out the balls' moves, what becomes of each start, and the
 * run before the last edit, and hands them to its parts. */

#pragma once

#include "ui/common/debug-page.h"

#define CAROM_TYPE_BOUNCE_PAGE (carom_bounce_page_get_type ())
G_DECLARE_FINAL_TYPE (CaromBouncePage, carom_bounce_page, CAROM, BOUNCE_PAGE, CaromDebugPage)
