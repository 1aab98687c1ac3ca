/* The bounce debugger's page. It works out the balls' readings, and hands them to its parts. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_BOUNCE_PAGE (carom_bounce_page_get_type ())
G_DECLARE_FINAL_TYPE (CaromBouncePage, carom_bounce_page, CAROM, BOUNCE_PAGE, CaromPanel)

/* The "view" actions of its canvas, for the window to bind keys to. */
GActionGroup *carom_bounce_page_get_view_actions (CaromBouncePage *self);
