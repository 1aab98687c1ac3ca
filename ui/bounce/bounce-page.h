/* The bounce debugger's page. It works out the balls' readings, fates and ghosts, and hands them to
 * its parts. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_BOUNCE_PAGE (carom_bounce_page_get_type ())
G_DECLARE_FINAL_TYPE (CaromBouncePage, carom_bounce_page, CAROM, BOUNCE_PAGE, CaromPanel)

/* Call it once, before it is shown. It is a CaromPage too. */
void carom_bounce_page_attach (CaromBouncePage *self, CaromDebugger *debugger);
