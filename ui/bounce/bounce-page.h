/* The bounce debugger's page. It works out the balls' readings, fates and ghosts, and hands them to
 * its parts. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_BOUNCE_PAGE (carom_bounce_page_get_type ())
G_DECLARE_FINAL_TYPE (CaromBouncePage, carom_bounce_page, CAROM, BOUNCE_PAGE, CaromPanel)

/* Gives @window the page's "view" and "bounce" actions, for its keys to reach, and focuses the
 * maze. */
void carom_bounce_page_install (CaromBouncePage *self, GtkWidget *window);
